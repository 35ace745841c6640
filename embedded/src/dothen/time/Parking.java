package dothen.time;

import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * What LockSupport reports once {@link ParkAgent} has changed it. A thread's state tells neither
 * when it will wake, nor that it has been woken and is yet to run. It is on the boot class path.
 */
public final class Parking {
  private static final long NEVER_NANOS = TimeUnit.DAYS.toNanos(365);
  private static final Map<Thread, Long> wakeTimes = new ConcurrentHashMap<>();
  private static final Set<Thread> unparked = ConcurrentHashMap.newKeySet();

  private Parking() {}

  /** Takes the arguments of Unsafe.park: an epoch time in milliseconds, or nanoseconds, or 0. */
  public static void beforePark(boolean isAbsolute, long time) {
    long nanos = time == 0 ? NEVER_NANOS : time;
    if (isAbsolute) nanos = TimeUnit.MILLISECONDS.toNanos(time - System.currentTimeMillis());
    wakeTimes.put(Thread.currentThread(), System.nanoTime() + Math.min(nanos, NEVER_NANOS));
  }

  public static void afterPark() {
    wakeTimes.remove(Thread.currentThread());
    unparked.remove(Thread.currentThread());
  }

  public static void beforeUnpark(Object thread) {
    unparked.add((Thread) thread);
  }

  /** How long the thread stays parked unless another wakes it. Empty if it is not parked. */
  public static OptionalLong nanosLeft(Thread thread) {
    Long wakeTime = wakeTimes.get(thread);
    if (wakeTime == null) return OptionalLong.empty();
    return OptionalLong.of(unparked.contains(thread) ? 0 : wakeTime - System.nanoTime());
  }

  /** A thread that is unparked and then ends would keep its app's classes alive. */
  public static void forgetEnded() {
    unparked.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
  }
}
