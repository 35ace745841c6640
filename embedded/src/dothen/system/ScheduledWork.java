package dothen.system;

import android.os.Handler;
import android.os.Looper;
import android.os.Message;
import android.os.MessageQueue;
import android.os.SystemClock;
import android.view.Choreographer;
import dothen.automation.AutomationServer;
import dothen.time.ParkAgent;
import dothen.time.Parking;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.robolectric.shadows.ShadowLooper;
import org.robolectric.util.ReflectionHelpers;

/** Finds whether any thread of the app is running or soon will. Whatever is in doubt counts. */
final class ScheduledWork {
  /**
   * The framework's timers for a caret, a scrollbar and accessibility events. None changes a tree.
   */
  private static final Set<String> HARMLESS =
      Set.of(
          "android.view.View$ScrollabilityCache",
          "android.view.View$SendAccessibilityEventThrottle",
          "android.view.View$SendViewScrolledAccessibilityEvent",
          "android.view.ViewRootImpl$SendWindowContentChangedAccessibilityEvent",
          "android.widget.Editor$Blink");

  private static final String ENDS_HIGHLIGHT = "android.view.View$UnsetPressedState";

  /**
   * A run that skips its rests ends sooner, and might end before a timer that it would have seen.
   * So this is far longer than a rest, and shorter than the minute that a pool keeps a spare
   * thread.
   */
  private static final long HORIZON_MS = 30_000;

  private static final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  private ScheduledWork() {}

  static boolean isNone() {
    Map<Thread, Long> waits = waitCounts();
    if (waits == null || isFrameDue() || !ParkAgent.isInstalled()) return false;
    Map<Thread, MessageQueue> queues = new HashMap<>();
    for (Looper looper : ShadowLooper.getAllLoopers())
      queues.put(looper.getThread(), looper.getQueue());
    queues.put(MainThread.current(), Looper.getMainLooper().getQueue());
    for (Thread thread : waits.keySet()) {
      MessageQueue queue = queues.get(thread);
      if (!(queue == null ? isIdle(thread) : isIdle(queue))) return false;
    }
    // The threads were looked at one by one, and a later one may have given work to an earlier.
    return waits.equals(waitCounts());
  }

  /** Ends the highlight of a tapped button now, if nothing else is waited for. */
  static void endHighlight() {
    List<Message> due = messagesDue(Looper.getMainLooper().getQueue());
    if (due.size() != 1 || !callbackOf(due.get(0)).equals(ENDS_HIGHLIGHT)) return;
    Handler handler = due.get(0).getTarget();
    Runnable callback = due.get(0).getCallback();
    handler.removeCallbacks(callback);
    handler.post(callback);
  }

  /** How often each thread of the app has begun to wait. Null unless all are waiting. */
  @SuppressWarnings("deprecation") // Java 17 has no threadId.
  private static Map<Thread, Long> waitCounts() {
    Map<Thread, Long> counts = new HashMap<>();
    for (Thread thread : appThreads()) {
      ThreadInfo info = threads.getThreadInfo(thread.getId());
      Thread.State state = info == null ? Thread.State.TERMINATED : info.getThreadState();
      boolean isWaiting = state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
      if (!isWaiting || thread.isInterrupted()) return null;
      counts.put(thread, info.getWaitedCount());
    }
    return counts;
  }

  /** Every thread but those known to be the JVM's, the device's or the automation server's. */
  private static List<Thread> appThreads() {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) root = root.getParent();
    Thread[] all = new Thread[2 * threads.getThreadCount()];
    return Arrays.stream(all, 0, root.enumerate(all)).filter(ScheduledWork::isOfApp).toList();
  }

  static boolean isOfApp(Thread thread) {
    ThreadGroup group = thread.getThreadGroup();
    if (group == null || Device.owns(thread) || group instanceof AutomationServer) return false;
    return group.getParent() != null && !group.getName().equals("InnocuousThreadGroup");
  }

  /** A frame is asked of the display, and is in no queue until it is due. */
  static boolean isFrameDue() {
    Choreographer frames = Choreographer.getMainThreadInstance();
    return frames != null && ReflectionHelpers.<Boolean>getField(frames, "mFrameScheduled");
  }

  private static boolean isIdle(Thread thread) {
    OptionalLong parked = Parking.nanosLeft(thread);
    if (parked.isPresent()) return TimeUnit.NANOSECONDS.toMillis(parked.getAsLong()) > HORIZON_MS;
    // A sleep and a timed Object.wait do not tell when they end.
    return thread.getState() == Thread.State.WAITING && LockSupport.getBlocker(thread) == null;
  }

  private static boolean isIdle(MessageQueue queue) {
    return queue.isPolling() && messagesDue(queue).isEmpty();
  }

  /** Copies, since a message is used again once it has been handled. */
  private static List<Message> messagesDue(MessageQueue queue) {
    List<Message> due = new ArrayList<>();
    long horizon = SystemClock.uptimeMillis() + HORIZON_MS;
    synchronized (queue) {
      Message message = ReflectionHelpers.getField(queue, "mMessages");
      while (message != null && message.getWhen() <= horizon) {
        if (!HARMLESS.contains(callbackOf(message))) due.add(Message.obtain(message));
        message = ReflectionHelpers.getField(message, "next");
      }
    }
    return due;
  }

  private static String callbackOf(Message message) {
    return message.getCallback() == null ? "" : message.getCallback().getClass().getName();
  }
}
