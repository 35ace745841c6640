package dothen.time;

/**
 * The device's date and time. It is on the boot class path, so that the JDK, the framework and the
 * app share one copy.
 */
public final class WallClock {
  private static volatile long offsetMs;

  private WallClock() {}

  public static void set(long epochMs) {
    offsetMs = epochMs - System.currentTimeMillis();
  }

  public static long currentTimeMillis() {
    return System.currentTimeMillis() + offsetMs;
  }

  /** The nanoseconds since a given second, which is how java.time asks the JVM for the time. */
  public static long getNanoTimeAdjustment(long epochSecond) {
    return (currentTimeMillis() - epochSecond * 1000) * 1_000_000;
  }
}
