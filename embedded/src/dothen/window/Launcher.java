package dothen.window;

import android.content.Context;
import android.content.ContextWrapper;
import android.graphics.Color;
import android.view.View;
import android.view.WindowManager;
import android.view.WindowManager.LayoutParams;

/** An empty home screen, so that there is always a window to read. */
public final class Launcher {
  private static View view;

  private Launcher() {}

  public static void show(Context system) {
    view =
        new View(
            new ContextWrapper(system) {
              @Override
              public String getPackageName() {
                return "com.android.launcher3";
              }
            });
    view.setBackgroundColor(Color.DKGRAY);
    view.setContentDescription("Home");
    LayoutParams params =
        new LayoutParams(
            LayoutParams.TYPE_APPLICATION_OVERLAY,
            LayoutParams.FLAG_HARDWARE_ACCELERATED | LayoutParams.FLAG_LAYOUT_IN_SCREEN);
    params.setFitInsetsTypes(0);
    system.getSystemService(WindowManager.class).addView(view, params);
  }

  static boolean owns(AppWindow window) {
    return window.view() == view;
  }
}
