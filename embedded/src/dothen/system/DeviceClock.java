package dothen.system;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowSystemClock;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/**
 * Moves Robolectric's clock along with real time. During a gesture only the gesture moves it, so
 * that a busy machine cannot turn a tap into a long press or change the speed of a fling.
 */
public final class DeviceClock {
  private static final long MS = 1_000_000;
  private static final long BUSY_TICK = 4 * MS;
  private static final long IDLE_TICK = 50 * MS;
  private static final long BUSY_FOR = 100 * MS;
  private static final long HOLD_WHILE_DOWN = 2000 * MS;

  /** Long enough for the second half of a double tap to take over. */
  private static final long HOLD_AFTER_UP = 60 * MS;

  private static final Thread ticker = new Device.OwnThread(DeviceClock::tick, "clock");
  private static volatile long lastBusy = System.nanoTime();
  private static volatile long heldUntil = System.nanoTime();
  private static volatile long hold;

  private DeviceClock() {}

  static void start() {
    ticker.start();
  }

  /** The main thread has work, so frames should come on time. */
  static void busy() {
    long now = System.nanoTime();
    if (now - lastBusy > BUSY_FOR) LockSupport.unpark(ticker);
    lastBusy = now;
  }

  public static void touched(boolean fingerDown) {
    hold = fingerDown ? HOLD_WHILE_DOWN : HOLD_AFTER_UP;
    heldUntil = System.nanoTime() + hold;
  }

  /** No second tap follows, so time goes on at once. */
  static void endGesture() {
    if (hold == HOLD_AFTER_UP) heldUntil = System.nanoTime();
  }

  /** Starts the frame that is due without waiting for the display's next refresh. */
  static void refreshNow() {
    ReflectionHelpers.callStaticMethod(
        ShadowChoreographer.class, "setNextVsyncTimeNanos", ClassParameter.from(long.class, 1L));
    LockSupport.unpark(ticker);
  }

  /** A pause within a gesture. It takes real time too, which is what Compose's timers measure. */
  public static void pauseGesture(long ms) {
    heldUntil = System.nanoTime() + ms * MS + hold;
    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(ms));
    advance(ms * MS);
  }

  /** The server's wait for the next event of a gesture. */
  public static void awaitEvent(long nanos) {
    if (nanos <= 0) return;
    if (System.nanoTime() < heldUntil) pauseGesture((nanos + MS - 1) / MS);
    else LockSupport.parkNanos(nanos);
  }

  /** SystemClock.sleep, which Robolectric would return from at once. */
  public static void sleep(long ms) {
    try {
      Thread.sleep(ms);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void tick() {
    for (long before = System.nanoTime(); ; ) {
      LockSupport.parkNanos(before - lastBusy < BUSY_FOR ? BUSY_TICK : IDLE_TICK);
      long now = System.nanoTime();
      if (now > heldUntil) advance(now - before);
      before = now;
    }
  }

  /**
   * Holds the lock of this class, which also keeps the clock still while the framework is reset.
   */
  private static synchronized void advance(long nanos) {
    ShadowSystemClock.advanceBy(Duration.ofNanos(nanos));
  }
}
