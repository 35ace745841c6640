package dothen.system;

import android.os.Handler;
import android.os.Looper;
import android.os.Message;
import android.os.MessageQueue;
import com.google.common.util.concurrent.Uninterruptibles;
import dothen.app.AppProcess;
import dothen.system.Task.WhenLate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/**
 * Runs the main looper. When an app dies a new thread takes the looper over, because the old one
 * may be stuck for good.
 */
public final class MainThread extends Thread {
  private static final int READ_ATTEMPTS = 3;
  private static final ThreadGroup group =
      new ThreadGroup("app") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
          Faults.uncaught(thread, error);
        }
      };
  private static final Queue<Task<?>> tasks = new ConcurrentLinkedQueue<>();
  private static final Runnable RUN_TASKS = MainThread::runTasks;
  private static volatile MainThread current;

  private final Runnable prepare;
  private MainThread previous;
  private volatile boolean looping;
  private volatile Task<?> running;

  /** Odd while a message is being handled. */
  private volatile long progress;

  private MainThread(Runnable prepare) {
    super(group, null, "main", 16 << 20);
    this.prepare = prepare;
    previous = current;
  }

  /** Retires the main thread. The next one runs `prepare`, then takes up the waiting tasks. */
  public static synchronized void replace(Runnable prepare) {
    Idleness.recordChange();
    Idleness.forgetClockReads();
    MainThread retired = current;
    current = new MainThread(prepare);
    if (retired != null) {
      Task<?> interrupted = retired.running;
      if (interrupted != null) interrupted.result.cancel(false);
      wake();
    }
    current.start();
  }

  static MainThread current() {
    return current;
  }

  long progress() {
    return progress;
  }

  public static boolean isCurrent() {
    return Thread.currentThread() == current;
  }

  /** Whether it is between two messages. */
  static boolean isWaiting() {
    return current.progress % 2 == 0;
  }

  /** The tasks that are waiting or running. */
  List<Task<?>> unfinishedTasks() {
    List<Task<?>> all = new ArrayList<>(tasks);
    Task<?> begun = running;
    if (begun != null) all.add(begun);
    all.removeIf(task -> task.result.isDone());
    return all;
  }

  /** Runs work that is safe to repeat, again if the app dies under it. A hung app is killed. */
  public static <T> T read(Callable<T> work) {
    return repeat(work, WhenLate.ANR);
  }

  /** As `read`, but a hung app is left alone, and the answer is then null. */
  public static <T> T readUnlessHung(Callable<T> work) {
    return repeat(work, WhenLate.DROP);
  }

  /** Runs work once. If the app dies under it, that is its outcome. A hung app does it later. */
  public static void act(Runnable work) {
    once(work, WhenLate.GO_ON);
  }

  /** As `act`, for an input event. Leaving one unanswered is an ANR. */
  public static void input(Runnable work) {
    once(work, WhenLate.ANR);
  }

  /** Waits until the main thread has caught up, such as with the reset after a kill. */
  public static void catchUp() {
    readUnlessHung(() -> null);
  }

  /** Runs work after the current message, ahead of a frame that is being waited for. */
  public static void post(Runnable work) {
    Handler.createAsync(Looper.getMainLooper()).post(work);
  }

  private static <T> T repeat(Callable<T> work, WhenLate whenLate) {
    for (int attempt = 1; ; attempt++) {
      try {
        return call(new Task<>(work, whenLate));
      } catch (CancellationException appDied) {
        if (attempt == READ_ATTEMPTS) throw appDied;
      }
    }
  }

  private static void once(Runnable work, WhenLate whenLate) {
    try {
      call(new Task<>(Executors.callable(work), whenLate));
    } catch (CancellationException appDied) {
      // Faults has logged why.
    }
  }

  private static <T> T call(Task<T> task) {
    if (isCurrent()) {
      complete(task);
    } else {
      enqueue(task);
    }
    try {
      return task.result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static synchronized void enqueue(Task<?> task) {
    tasks.add(task);
    if (current.looping) wake();
  }

  private static synchronized Task<?> takeTask() {
    if (!isCurrent()) return null;
    current.running = tasks.poll();
    return current.running;
  }

  private static void wake() {
    post(RUN_TASKS);
    // The looper oversleeps a message if the clock ticks as it goes to sleep, and a later post does
    // not wake it. The next tick would, but during a gesture there is none.
    MessageQueue queue = Looper.getMainLooper().getQueue();
    long pointer = ReflectionHelpers.getField(queue, "mPtr");
    ReflectionHelpers.callStaticMethod(
        MessageQueue.class, "nativeWake", ClassParameter.from(long.class, pointer));
  }

  private static void runTasks() {
    for (Task<?> task = takeTask(); task != null; task = takeTask()) {
      // Each is a message of its own to the watchdog.
      current.progress += 2;
      // Only a look at the screen may be dropped.
      if (task.whenLate != WhenLate.DROP) Idleness.recordChange();
      complete(task);
    }
  }

  private static <T> void complete(Task<T> task) {
    if (task.whenLate == WhenLate.DROP && task.result.isDone()) return;
    try {
      task.result.complete(task.work.call());
    } catch (Throwable error) {
      if (!(error instanceof Refusal) && AppProcess.current() != null)
        Faults.uncaught(Thread.currentThread(), error);
      if (isCurrent()) task.result.completeExceptionally(error);
      else task.result.cancel(false);
    }
  }

  @Override
  public void run() {
    try {
      if (previous != null) Uninterruptibles.joinUninterruptibly(previous, Duration.ofSeconds(2));
      previous = null;
      adoptLooper();
      prepare.run();
    } catch (Throwable error) {
      Device.fail(error);
    }
    looping = true;
    wake();
    loop();
  }

  private void adoptLooper() {
    Looper looper = Looper.getMainLooper();
    if (looper == null) return;
    ReflectionHelpers.setField(looper, "mThread", this);
    ReflectionHelpers.<ThreadLocal<Looper>>getStaticField(Looper.class, "sThreadLocal").set(looper);
  }

  private void loop() {
    MessageQueue queue = Looper.myQueue();
    while (isCurrent()) {
      try {
        Message message = ReflectionHelpers.callInstanceMethod(queue, "next");
        if (!isCurrent()) return;
        DeviceClock.busy();
        if (message.getCallback() != RUN_TASKS) Idleness.recordChange();
        progress++;
        try {
          message.getTarget().dispatchMessage(message);
        } finally {
          progress++;
        }
      } catch (Throwable error) {
        Faults.uncaught(this, error);
      }
    }
  }
}
