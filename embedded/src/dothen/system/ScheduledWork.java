package dothen.system;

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

/** Finds how soon any thread of the app will run again. Whatever is in doubt counts as running. */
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

  /** It ends the highlight of a button that was tapped, which is in no tree. */
  private static final String ENDS_HIGHLIGHT = "android.view.View$UnsetPressedState";

  private static final long LONGEST_MS = 60_000;
  private static final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  private ScheduledWork() {}

  /** In milliseconds, and 0 while something runs. */
  static long dueIn(boolean treeOnly) {
    Map<Thread, Long> waits = waitCounts();
    if (waits == null || isFrameDue() || !ParkAgent.isInstalled()) return 0;
    Map<Thread, MessageQueue> queues = new HashMap<>();
    for (Looper looper : ShadowLooper.getAllLoopers())
      queues.put(looper.getThread(), looper.getQueue());
    queues.put(MainThread.current(), Looper.getMainLooper().getQueue());
    long soonest = LONGEST_MS;
    for (Thread thread : waits.keySet()) {
      MessageQueue queue = queues.get(thread);
      soonest = Math.min(soonest, queue == null ? dueIn(thread) : dueIn(queue, treeOnly));
    }
    // The threads were looked at one by one, and a later one may have given work to an earlier.
    return waits.equals(waitCounts()) ? Math.max(0, soonest) : 0;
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

  private static boolean isOfApp(Thread thread) {
    ThreadGroup group = thread.getThreadGroup();
    if (group == null || Device.owns(thread) || group instanceof AutomationServer) return false;
    return group.getParent() != null && !group.getName().equals("InnocuousThreadGroup");
  }

  /** A frame is asked of the display, and is in no queue until it is due. */
  static boolean isFrameDue() {
    Choreographer frames = Choreographer.getMainThreadInstance();
    return frames != null && ReflectionHelpers.<Boolean>getField(frames, "mFrameScheduled");
  }

  private static long dueIn(Thread thread) {
    OptionalLong parked = Parking.nanosLeft(thread);
    if (parked.isPresent()) return TimeUnit.NANOSECONDS.toMillis(parked.getAsLong());
    // A sleep and a timed Object.wait do not tell when they end.
    boolean waitsForNotify =
        thread.getState() == Thread.State.WAITING && LockSupport.getBlocker(thread) == null;
    return waitsForNotify ? LONGEST_MS : 0;
  }

  private static long dueIn(MessageQueue queue, boolean treeOnly) {
    if (!queue.isPolling()) return 0;
    synchronized (queue) {
      Message message = ReflectionHelpers.getField(queue, "mMessages");
      while (message != null && isHarmless(message, treeOnly))
        message = ReflectionHelpers.getField(message, "next");
      return message == null ? LONGEST_MS : message.getWhen() - SystemClock.uptimeMillis();
    }
  }

  private static boolean isHarmless(Message message, boolean treeOnly) {
    Runnable callback = message.getCallback();
    String name = callback == null ? "" : callback.getClass().getName();
    return HARMLESS.contains(name) || (treeOnly && name.equals(ENDS_HIGHLIGHT));
  }
}
