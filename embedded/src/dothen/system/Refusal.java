package dothen.system;

/** A request that the device turns down. For an install, the code is the INSTALL_ one. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String code;

  public Refusal(String message, String code) {
    super(message);
    this.code = code;
  }
}
