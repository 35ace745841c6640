package dothen.automation;

import android.app.Instrumentation;
import android.os.Bundle;
import com.google.common.util.concurrent.Uninterruptibles;
import dothen.app.AppProcess;
import dothen.app.InstalledApp;
import dothen.app.Packages;
import dothen.dex.GuestLoader;
import dothen.system.Channel;
import dothen.system.MainThread;
import dothen.system.Ports;
import dothen.system.Refusal;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/**
 * The process of Appium's UiAutomator2 server, run from its APK. It outlives the apps that it
 * drives.
 */
public final class AutomationServer extends ThreadGroup {
  private static final String ENTRY = "io.appium.uiautomator2.server.ServerInstrumentation";
  private static final int[] PORTS = {6790, 7810};
  private static final AtomicReference<AutomationServer> current = new AtomicReference<>();

  public final int pid = AppProcess.nextPid();
  public final String targetPackage;
  private final String testPackage;
  private Object server;

  private AutomationServer(String testPackage, String targetPackage) {
    super("instrumentation");
    this.testPackage = testPackage;
    this.targetPackage = targetPackage;
  }

  /** Null while it is not running. */
  public static AutomationServer current() {
    return current.get();
  }

  /** Null on any thread but the server's own. */
  public static AutomationServer ofCallingThread() {
    return Thread.currentThread().getThreadGroup() instanceof AutomationServer server
        ? server
        : null;
  }

  @SuppressWarnings(
      "deprecation") // Robolectric's package manager takes only PackageParser's packages.
  public static AutomationServer start(InstalledApp test, String className) throws IOException {
    String target =
        test.manifest.instrumentation.stream()
            .filter(each -> each.className.equals(className))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        "Unable to find instrumentation info for: " + className,
                        "INSTRUMENTATION_FAILED"))
            .info
            .targetPackage;
    if (current() != null) current().kill();
    AutomationServer process = new AutomationServer(test.manifest.packageName, target);
    GuestLoader loader = new GuestLoader(Packages.get(target).code(), process.pid);
    Instrumentation instrumentation = MainThread.read(() -> new ServerInstrumentation(target));
    CompletableFuture<CountDownLatch> started =
        CompletableFuture.supplyAsync(
            () -> process.launch(loader, instrumentation),
            work -> new Thread(process, work).start());
    CountDownLatch shutdown = started.join();
    current.set(process);
    new Thread(
            () -> {
              Uninterruptibles.awaitUninterruptibly(shutdown);
              process.ended();
            })
        .start();
    return process;
  }

  public boolean runsCodeOf(String packageName) {
    return packageName.equals(targetPackage) || packageName.equals(testPackage);
  }

  public void kill() throws IOException {
    ended();
    for (int port : PORTS) Ports.close(port);
    // The server takes its time over closing down, which a killed process would not.
    new Thread(this, () -> ReflectionHelpers.callInstanceMethod(server, "stop")).start();
  }

  /** Does what the server's one JUnit test does, without the test runner around it. */
  private CountDownLatch launch(GuestLoader loader, Instrumentation instrumentation) {
    Thread.currentThread().setContextClassLoader(loader);
    Class<?> entry;
    try {
      entry = loader.loadClass(ENTRY);
    } catch (ClassNotFoundException e) {
      throw new Refusal(
          "The only instrumentation that runs here is the UiAutomator2 server.",
          "INSTRUMENTATION_FAILED");
    }
    ReflectionHelpers.callStaticMethod(
        loader,
        "androidx.test.platform.app.InstrumentationRegistry",
        "registerInstance",
        ClassParameter.from(Instrumentation.class, instrumentation),
        ClassParameter.from(Bundle.class, new Bundle()));
    server = ReflectionHelpers.callStaticMethod(entry, "getInstance");
    ReflectionHelpers.callInstanceMethod(server, "start");
    return ReflectionHelpers.callInstanceMethod(server, "getShutdownLatch");
  }

  private void ended() {
    if (!current.compareAndSet(this, null)) return;
    AccessibilityEvents.listen(null);
    Channel.send(Map.of("ended", pid));
  }
}
