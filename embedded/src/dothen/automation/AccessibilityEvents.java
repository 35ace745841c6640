package dothen.automation;

import android.app.UiAutomation.OnAccessibilityEventListener;
import android.view.accessibility.AccessibilityEvent;
import android.widget.Toast;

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
    OnAccessibilityEventListener receiver = listener;
    if (receiver != null) receiver.onAccessibilityEvent(event);
  }
}
