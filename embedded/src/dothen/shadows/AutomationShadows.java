package dothen.shadows;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.UiAutomation;
import android.app.UiAutomation.AccessibilityEventFilter;
import android.os.Bundle;
import android.util.SparseArray;
import android.view.AccessibilityInteractionController;
import android.view.InputEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityInteractionClient;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import android.widget.TextView;
import android.widget.Toast;
import dothen.automation.AccessibilityEvents;
import dothen.automation.NodeTrees;
import dothen.system.DeviceClock;
import dothen.system.MainThread;
import dothen.window.Input;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowAccessibilityManager;
import org.robolectric.shadows.ShadowToast;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.reflector.Direct;
import org.robolectric.util.reflector.ForType;
import org.robolectric.util.reflector.Reflector;

/** Stands in for the accessibility service that sits between an app and the automation server. */
public final class AutomationShadows {
  private AutomationShadows() {}

  @Implements(UiAutomation.class)
  public static class Automation {
    @RealObject private UiAutomation automation;
    private AccessibilityServiceInfo serviceInfo = new AccessibilityServiceInfo();

    @Implementation
    protected AccessibilityServiceInfo getServiceInfo() {
      return serviceInfo;
    }

    @Implementation
    protected void setServiceInfo(AccessibilityServiceInfo info) {
      if (info != null) serviceInfo = info;
    }

    /** Every read of a root starts afresh anyway. */
    @Implementation
    protected boolean clearCache() {
      return true;
    }

    @Implementation
    protected void setOnAccessibilityEventListener(
        UiAutomation.OnAccessibilityEventListener listener) {
      // The server chains its listeners by reading this field.
      ReflectionHelpers.setField(automation, "mOnAccessibilityEventListener", listener);
      AccessibilityEvents.listen(listener);
    }

    @Implementation
    protected void waitForIdle(long quietMs, long timeoutMs) throws TimeoutException {
      for (long waited = 0; AccessibilityEvents.quietMs() < quietMs; waited += 20) {
        if (waited >= timeoutMs)
          throw new TimeoutException("No idle state within " + timeoutMs + " ms");
        DeviceClock.sleep(20);
      }
    }

    /** Input is handled before its injection returns, so there is no later event to wait for. */
    @Implementation
    protected AccessibilityEvent executeAndWaitForEvent(
        Runnable command, AccessibilityEventFilter filter, long timeoutMs) {
      command.run();
      return new AccessibilityEvent();
    }

    @Implementation
    protected AccessibilityNodeInfo getRootInActiveWindow() {
      return NodeTrees.activeRoot();
    }

    @Implementation
    protected List<AccessibilityWindowInfo> getWindows() {
      return NodeTrees.windows();
    }

    @Implementation
    protected SparseArray<List<AccessibilityWindowInfo>> getWindowsOnAllDisplays() {
      SparseArray<List<AccessibilityWindowInfo>> displays = new SparseArray<>();
      displays.put(0, getWindows());
      return displays;
    }

    @Implementation
    protected boolean injectInputEvent(InputEvent event, boolean sync, boolean waitForAnimations) {
      Input.inject(event);
      return true;
    }
  }

  @ForType(AccessibilityInteractionClient.class)
  interface RealClient {
    @Direct
    AccessibilityNodeInfo findAccessibilityNodeInfoByAccessibilityId(
        int connection, int window, long node, boolean fresh, int prefetch, Bundle arguments);

    @Direct
    boolean performAccessibilityAction(
        int connection, int window, long node, int action, Bundle arguments);
  }

  @Implements(AccessibilityInteractionClient.class)
  public static class Client {
    /** Each thread has a client of its own. */
    private static RealClient real() {
      return Reflector.reflector(RealClient.class, AccessibilityInteractionClient.getInstance());
    }

    @Implementation
    protected AccessibilityNodeInfo findAccessibilityNodeInfoByAccessibilityId(
        int connection, int window, long node, boolean fresh, int prefetch, Bundle arguments) {
      return NodeTrees.node(
          connection,
          node,
          fresh,
          () ->
              real()
                  .findAccessibilityNodeInfoByAccessibilityId(
                      connection, window, node, true, 0, arguments));
    }

    @Implementation
    protected boolean performAccessibilityAction(
        int connection, int window, long node, int action, Bundle arguments) {
      // An action that crashes the app was still performed.
      boolean[] performed = {true};
      MainThread.act(
          () ->
              performed[0] =
                  real().performAccessibilityAction(connection, window, node, action, arguments));
      return performed[0];
    }
  }

  /** Without this, a dialog's bounds are relative to its own window. */
  @Implements(AccessibilityInteractionController.class)
  public static class UntransformedBounds {
    @Implementation
    protected void transformBoundsWithScreenMatrix(AccessibilityNodeInfo node, float[] matrix) {}
  }

  @Implements(AccessibilityManager.class)
  public static class EventSource extends ShadowAccessibilityManager {
    @Implementation
    @Override
    protected void sendAccessibilityEvent(AccessibilityEvent event) {
      AccessibilityEvents.send(event);
    }
  }

  @Implements(Toast.class)
  public static class AnnouncedToast extends ShadowToast {
    @Implementation
    @Override
    protected void show() {
      AccessibilityEvent event =
          new AccessibilityEvent(AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED);
      event.setClassName(Toast.class.getName());
      if (getView() == null) event.getText().add(ReflectionHelpers.getField(this, "text"));
      else collectText(getView(), event.getText());
      AccessibilityEvents.send(event);
    }

    private static void collectText(View view, List<CharSequence> texts) {
      if (view instanceof TextView label) texts.add(label.getText());
      if (view instanceof ViewGroup group) {
        for (int i = 0; i < group.getChildCount(); i++) collectText(group.getChildAt(i), texts);
      }
    }
  }
}
