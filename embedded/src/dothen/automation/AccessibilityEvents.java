package dothen.automation;

import android.app.UiAutomation.OnAccessibilityEventListener;
import android.util.Log;
import android.view.accessibility.AccessibilityEvent;
import dothen.system.Idleness;

/** Passes the app's accessibility events to the automation server. */
public final class AccessibilityEvents {
  private static volatile OnAccessibilityEventListener listener;
  private static volatile long lastEvent = System.nanoTime();

  private AccessibilityEvents() {}

  public static void listen(OnAccessibilityEventListener newListener) {
    listener = newListener;
  }

  public static long quietMs() {
    return (System.nanoTime() - lastEvent) / 1_000_000;
  }

  public static void send(AccessibilityEvent event) {
    lastEvent = System.nanoTime();
    // A toast may come from any thread.
    Idleness.recordChange();
    OnAccessibilityEventListener receiver = listener;
    try {
      if (receiver != null) receiver.onAccessibilityEvent(event);
    } catch (RuntimeException e) {
      // The server's trouble must not crash the app whose thread this is.
      Log.w("UiAutomation", "A listener failed", e);
    }
  }
}
