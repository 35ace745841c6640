package dothen.boot;

import android.app.Application;
import dothen.shadows.AnimationShadows;
import dothen.shadows.AppShadows;
import dothen.shadows.AutomationShadows;
import dothen.shadows.KeyboardShadows;
import dothen.shadows.NetworkShadows;
import dothen.shadows.NotificationShadows;
import dothen.shadows.ServiceShadows;
import dothen.shadows.StorageShadows;
import dothen.shadows.WindowShadows;
import dothen.time.FormatAgent;
import dothen.time.ParkAgent;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.ConscryptMode;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.annotation.LooperMode;
import org.robolectric.internal.AndroidSandbox;
import org.robolectric.internal.TestEnvironment;
import org.robolectric.internal.bytecode.ClassHandler;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;
import org.robolectric.internal.bytecode.Sandbox;
import org.robolectric.internal.bytecode.ShadowMap;
import org.robolectric.manifest.AndroidManifest;
import org.robolectric.pluginapi.MethodHandleDecorator;

/** Has Robolectric build its sandbox, then runs the device inside it in place of a test. */
public final class Main extends RobolectricTestRunner {
  private Main() throws InitializationError {
    super(SandboxSettings.class);
  }

  public static void main(String[] args)
      throws InitializationError, ClassNotFoundException, UnmodifiableClassException {
    FormatAgent.install();
    ParkAgent.install();
    Result result = new JUnitCore().run(new Main());
    result.getFailures().forEach(failure -> failure.getException().printStackTrace());
    System.exit(1);
  }

  @Override
  protected Class<?>[] getExtraShadows(FrameworkMethod method) {
    return Stream.of(
            AnimationShadows.class,
            AppShadows.class,
            AutomationShadows.class,
            KeyboardShadows.class,
            NetworkShadows.class,
            NotificationShadows.class,
            ServiceShadows.class,
            StorageShadows.class,
            WindowShadows.class)
        .flatMap(group -> Stream.of(group.getClasses()))
        .toArray(Class<?>[]::new);
  }

  @Override
  protected ClassHandler createClassHandler(
      ShadowMap shadows, Sandbox sandbox, List<MethodHandleDecorator> decorators) {
    return new RealCodeFirst(shadows, getInterceptors(), decorators);
  }

  /** The sandbox would otherwise load a second copy of the clock. */
  @Override
  protected InstrumentationConfiguration createClassLoaderConfig(FrameworkMethod method) {
    return new InstrumentationConfiguration.Builder(super.createClassLoaderConfig(method))
        .doNotAcquirePackage("dothen.time.")
        .build();
  }

  @Override
  protected void beforeTest(Sandbox sandbox, FrameworkMethod method, Method unused)
      throws ReflectiveOperationException {
    TestEnvironment environment = ((AndroidSandbox) sandbox).getTestEnvironment();
    var configuration = ((RobolectricFrameworkMethod) method).getConfiguration();
    AndroidManifest noApp =
        new AndroidManifest(null, null, null, "com.android.launcher3") {
          @Override
          public int getTargetSdkVersion() {
            return 34;
          }
        };
    Runnable setUp = () -> environment.setUpApplicationState("system", configuration, noApp);
    Runnable reset = environment::resetState;
    sandbox
        .getRobolectricClassLoader()
        .loadClass("dothen.system.Device")
        .getMethod("run", Runnable.class, Runnable.class)
        .invoke(null, setUp, reset);
  }

  /** Robolectric reads its settings from a test class. */
  @Config(sdk = 34, application = Application.class)
  @ConscryptMode(ConscryptMode.Mode.OFF)
  @GraphicsMode(GraphicsMode.Mode.NATIVE)
  @LooperMode(LooperMode.Mode.PAUSED)
  public static final class SandboxSettings {
    @Test
    public void device() {}
  }
}
