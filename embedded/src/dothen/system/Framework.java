package dothen.system;

import android.animation.ValueAnimator;
import android.app.ActivityThread;
import android.app.Application;
import android.app.Instrumentation;
import android.app.QueuedWork;
import android.content.Context;
import android.content.res.Resources;
import android.database.sqlite.SQLiteDatabase;
import android.os.SystemClock;
import android.view.Choreographer;
import android.view.accessibility.AccessibilityManager;
import com.google.common.util.concurrent.Uninterruptibles;
import dothen.app.ContentObservers;
import dothen.automation.NodeTrees;
import dothen.services.SystemServices;
import dothen.time.Parking;
import dothen.window.Launcher;
import dothen.window.Screen;
import dothen.window.SystemBars;
import dothen.window.WindowSession;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.Shadows;
import org.robolectric.nativeruntime.DefaultNativeRuntimeLoader;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowSystemClock;
import org.robolectric.shadows.ShadowUiAutomation;
import org.robolectric.util.ReflectionHelpers;

/** Puts the framework in the state that a new process finds it in, with the home screen showing. */
public final class Framework {
  /** Caches of constructors by class name, which would hand one process's classes to the next. */
  private static final Map<String, String> CLASS_CACHES =
      Map.of(
          "android.app.Fragment", "sClassMap",
          "android.graphics.drawable.DrawableInflater", "CONSTRUCTOR_MAP",
          "android.os.Parcel", "mCreators",
          "android.preference.GenericInflater", "sConstructorMap",
          "android.transition.TransitionInflater", "sConstructors",
          "android.view.LayoutInflater", "sConstructorMap");

  /**
   * A dead app has finalizers, so it outlives young collections, and its classes and native memory
   * put no pressure on the heap. Left to itself, the JVM would grow instead of collecting them.
   */
  private static final int RESTARTS_PER_COLLECTION = 10;

  private static int restarts;
  private static Runnable setUpRobolectric;
  private static Runnable resetRobolectric;
  private static volatile Context systemContext;

  private Framework() {}

  static void boot(Runnable setUp, Runnable reset) {
    setUpRobolectric = setUp;
    resetRobolectric = reset;
    MainThread.replace(() -> setUp(Duration.ofMinutes(1)));
    MainThread.catchUp();
  }

  /** Drops everything that the app which has just been killed left behind. */
  public static void restart() {
    MainThread.replace(
        () -> {
          releaseFiles();
          Choreographer main = Choreographer.getMainThreadInstance();
          if (main != null) ReflectionHelpers.callInstanceMethod(main, "dispose");
          CLASS_CACHES.forEach(
              (owner, field) ->
                  ReflectionHelpers.<Map<?, ?>>getStaticField(
                          ReflectionHelpers.loadClass(Framework.class.getClassLoader(), owner),
                          field)
                      .clear());
          Thread.setDefaultUncaughtExceptionHandler(null);
          NodeTrees.forget();
          Parking.forgetEnded();
          synchronized (DeviceClock.class) {
            Duration uptime = Duration.ofMillis(SystemClock.uptimeMillis());

            resetRobolectric.run();
            setUp(uptime);
          }
          if (++restarts % RESTARTS_PER_COLLECTION == 0) System.gc();
        });
  }

  public static ActivityThread activityThread() {
    return (ActivityThread) RuntimeEnvironment.getActivityThread();
  }

  public static Context systemContext() {
    return systemContext;
  }

  private static void setUp(Duration uptime) {
    ContentObservers.install();
    setUpRobolectric.run();
    DefaultNativeRuntimeLoader.injectAndLoad();
    ShadowSystemClock.advanceBy(uptime);
    ShadowChoreographer.setPaused(true);
    ShadowChoreographer.setFrameDelay(Duration.ofMillis(16));
    Application application = RuntimeEnvironment.getApplication();
    systemContext = application;
    Instrumentation plain = new Instrumentation();
    ReflectionHelpers.setField(plain, "mThread", activityThread());
    ReflectionHelpers.setField(activityThread(), "mInstrumentation", plain);
    Shadows.shadowOf(application.getSystemService(AccessibilityManager.class)).setEnabled(true);
    SystemDefaults.apply(application);
    SystemServices.processStarted(application);
    ShadowUiAutomation.setAnimationScaleCompat(0);
    ValueAnimator.setDurationScale(0);
    WindowSession.install();
    // Made now, as Android's zygote does, so that they follow the configuration.
    Resources.getSystem();
    Screen.apply();
    Launcher.show();
    SystemBars.show();
  }

  /** An open database that is collected later would delete the log of the next one of its name. */
  private static void releaseFiles() {
    Thread release =
        new Thread(
            () -> {
              QueuedWork.waitToFinish();
              List<SQLiteDatabase> open =
                  ReflectionHelpers.callStaticMethod(SQLiteDatabase.class, "getActiveDatabases");
              open.stream().filter(SQLiteDatabase::isOpen).forEach(SQLiteDatabase::close);
            });
    release.setUncaughtExceptionHandler(
        (thread, error) -> Logcat.log("system", 'W', "System", Faults.trace(error)));
    release.start();
    // The dead app may hold a lock that these need.
    Uninterruptibles.joinUninterruptibly(release, Duration.ofSeconds(5));
  }
}
