package dothen.system;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Tells for how long the screen will stay as it is, so that nobody has to wait and see. */
public final class Idleness {
  private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

  /** Enough to draw a new screen. An animation that goes on gets the display's usual rate. */
  private static final int MAX_EARLY_FRAMES = 4;

  private static final AtomicLong changes = new AtomicLong();
  private static volatile boolean hasReadClock;

  private Idleness() {}

  /** Call this before anything that may change the screen. */
  public static void recordChange() {
    changes.incrementAndGet();
  }

  static void forgetClockReads() {
    hasReadClock = false;
  }

  /**
   * An app that notes the time may ignore a tap that follows too soon, with no timer to show it.
   */
  public static void recordClockRead() {
    if (MainThread.mayBeHandlingInput()) hasReadClock = true;
  }

  /**
   * Waits up to `maxMs` until the count of changes is another than `after`, and the app has nothing
   * more to do within `forMs` of the call.
   */
  static Map<String, ?> await(long forMs, long maxMs, long after, boolean treeOnly) {
    DeviceClock.endGesture();
    long start = System.nanoTime();
    int earlyFrames = 0;
    for (; ; LockSupport.parkNanos(INTERVAL_NANOS)) {
      long waitedMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      long count = changes.get();
      // So that a timer is not late by a slow tick.
      DeviceClock.busy();
      boolean isLast = waitedMs >= maxMs;
      boolean awaitsFrame = MainThread.isWaiting() && ScheduledWork.isFrameDue();
      if (awaitsFrame && !isLast && earlyFrames < MAX_EARLY_FRAMES) {
        DeviceClock.refreshNow();
        earlyFrames++;
      }
      if (count == after && !isLast) continue;
      long dueIn = hasReadClock ? 0 : ScheduledWork.dueIn(treeOnly);
      long idleMs = count == changes.get() ? dueIn : 0;
      if (isLast || (idleMs > 0 && waitedMs + idleMs >= forMs))
        return Map.of("changes", count, "waitedMs", waitedMs, "idleMs", idleMs);
    }
  }
}
