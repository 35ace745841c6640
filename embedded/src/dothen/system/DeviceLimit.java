package dothen.system;

/** The app needs something that this device lacks. It says nothing about the app's health. */
public final class DeviceLimit extends Error {
  private static final long serialVersionUID = 1;

  public DeviceLimit(String needed) {
    super(
        "The app needs "
            + needed
            + ", which the embedded device cannot provide: use --device emulator.");
  }
}
