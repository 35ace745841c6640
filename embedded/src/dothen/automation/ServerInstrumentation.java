package dothen.automation;

import android.app.IUiAutomationConnection;
import android.app.Instrumentation;
import android.app.UiAutomation;
import android.content.Context;
import android.content.ContextWrapper;
import android.hardware.display.DisplayManager;
import android.view.Display;
import dothen.system.Framework;
import dothen.system.MainThread;

/** The server's view of the framework, which stays good while apps come and go. */
final class ServerInstrumentation extends Instrumentation {
  private final UiAutomation automation =
      new UiAutomation(Framework.systemContext(), new IUiAutomationConnection.Default());
  private final Context context;

  ServerInstrumentation(String packageName) {
    context =
        new ContextWrapper(Framework.systemContext()) {
          @Override
          public String getPackageName() {
            return packageName;
          }

          @Override
          public Context getApplicationContext() {
            return this;
          }

          @Override
          public Object getSystemService(String name) {
            return DISPLAY_SERVICE.equals(name)
                ? new DisplayManager(this)
                : super.getSystemService(name);
          }

          /**
           * A context on no display gets displays whose size does not come from its stale
           * resources.
           */
          @Override
          public int getDisplayId() {
            return Display.INVALID_DISPLAY;
          }
        };
  }

  @Override
  public Context getContext() {
    return context;
  }

  @Override
  public Context getTargetContext() {
    return context;
  }

  @Override
  public UiAutomation getUiAutomation(int flags) {
    return automation;
  }

  @Override
  public void runOnMainSync(Runnable work) {
    MainThread.act(work);
  }

  @Override
  public void waitForIdleSync() {
    MainThread.catchUp();
  }
}
