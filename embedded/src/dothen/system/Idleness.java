package dothen.system;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Tells that the screen will stay as it is, so that nobody has to wait and see. */
public final class Idleness {
  private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

  /** Enough to draw a new screen. An animation that goes on gets the display's usual rate. */
  private static final int MAX_EARLY_FRAMES = 4;

  /** Longer than an app ignores a tap that follows too soon. */
  private static final long CLOCK_READ_NANOS = TimeUnit.SECONDS.toNanos(5);

  private static final AtomicLong changes = new AtomicLong();
  private static volatile long readsClockUntil = System.nanoTime();

  private Idleness() {}

  /** Call this before anything that may change the screen. */
  public static void recordChange() {
    changes.incrementAndGet();
  }

  static void forgetClockReads() {
    readsClockUntil = System.nanoTime();
  }

  /**
   * An app that notes the time may ignore a tap that follows too soon, with no timer to show it.
   */
  public static void recordClockRead() {
    if (ScheduledWork.isOfApp(Thread.currentThread()))
      readsClockUntil = System.nanoTime() + CLOCK_READ_NANOS;
  }

  /**
   * Waits up to `maxMs` until the app is idle, and the count of changes is another than `after`.
   */
  static Map<String, ?> await(long maxMs, long after) {
    DeviceClock.endGesture();
    long endsAt = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(maxMs);
    for (int earlyFrames = 0; ; LockSupport.parkNanos(INTERVAL_NANOS)) {
      boolean isLast = System.nanoTime() >= endsAt;
      // So that no timer is late by a slow tick.
      DeviceClock.busy();
      if (!isLast && MainThread.isWaiting()) {
        if (!ScheduledWork.isFrameDue()) ScheduledWork.endHighlight();
        else if (earlyFrames++ < MAX_EARLY_FRAMES) DeviceClock.refreshNow();
      }
      long count = changes.get();
      if (count == after && !isLast) continue;
      boolean isIdle = ScheduledWork.isNone() && count == changes.get();
      if (!isIdle && !isLast) continue;
      boolean readsClock = System.nanoTime() < readsClockUntil;
      return Map.of("changes", count, "isIdle", isIdle, "readsClock", readsClock);
    }
  }
}
