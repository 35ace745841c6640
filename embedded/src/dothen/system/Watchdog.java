package dothen.system;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;

/** Notices a main thread that stays in one message for five seconds. */
final class Watchdog {
  static final Duration LIMIT = Duration.ofSeconds(5);
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private Watchdog() {}

  static void watch() {
    ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    Duration stuck = Duration.ZERO;
    while (true) {
      MainThread main = MainThread.current();
      long progress = main.progress();
      long loaded = classes.getTotalLoadedClassCount();
      Uninterruptibles.sleepUninterruptibly(INTERVAL);
      if (progress % 2 == 0 || progress != main.progress() || main != MainThread.current()) {
        stuck = Duration.ZERO;
      } else if (main.getState() == Thread.State.TIMED_WAITING
          || (loaded == classes.getTotalLoadedClassCount() && !isLoading(main))) {
        stuck = stuck.plus(INTERVAL);
      }
      if (stuck.compareTo(LIMIT) >= 0) {
        Faults.notResponding(main);
        stuck = Duration.ZERO;
      }
    }
  }

  /** Converting and loading classes is this device's slowness, not the app's. */
  private static boolean isLoading(Thread thread) {
    return Arrays.stream(thread.getStackTrace())
        .anyMatch(
            frame ->
                frame.getMethodName().equals("loadClass")
                    || frame.getClassName().startsWith("dothen.dex.DexCode"));
  }
}
