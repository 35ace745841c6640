package dothen.dex;

/**
 * Each process gets its own copy of this class, and its code calls {@link #check} in every method
 * and loop. That is how one app's threads are ended while the JVM lives on.
 */
public final class KillSwitch {
  public static volatile Error death;

  private KillSwitch() {}

  public static void check() {
    if (death != null) throw death;
  }
}
