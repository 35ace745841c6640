package dothen.automation;

import android.graphics.Rect;
import android.util.Xml;
import android.view.accessibility.AccessibilityNodeInfo;
import dothen.window.Screen;
import java.io.IOException;
import java.io.StringWriter;
import org.xmlpull.v1.XmlSerializer;

/** The active window in the dialect of `uiautomator dump`. */
public final class TreeDump {
  private final XmlSerializer xml = Xml.newSerializer();

  private TreeDump() {}

  /** Null when no window is active. */
  public static String ofActiveWindow() throws IOException {
    AccessibilityNodeInfo root = NodeTrees.activeRoot();
    return root == null ? null : new TreeDump().document(root);
  }

  private String document(AccessibilityNodeInfo root) throws IOException {
    StringWriter text = new StringWriter();
    xml.setOutput(text);
    xml.startDocument("UTF-8", true);
    xml.startTag("", "hierarchy");
    attribute("rotation", Screen.display().rotation);
    write(root, 0);
    xml.endDocument();
    return text.toString();
  }

  private void write(AccessibilityNodeInfo node, int index) throws IOException {
    xml.startTag("", "node");
    attribute("index", index);
    attribute("text", node.getText());
    attribute("resource-id", node.getViewIdResourceName());
    attribute("class", node.getClassName());
    attribute("package", node.getPackageName());
    attribute("content-desc", node.getContentDescription());
    attribute("checkable", node.isCheckable());
    attribute("checked", node.isChecked());
    attribute("clickable", node.isClickable());
    attribute("enabled", node.isEnabled());
    attribute("focusable", node.isFocusable());
    attribute("focused", node.isFocused());
    attribute("scrollable", node.isScrollable());
    attribute("long-clickable", node.isLongClickable());
    attribute("password", node.isPassword());
    attribute("selected", node.isSelected());
    Rect bounds = new Rect();
    node.getBoundsInScreen(bounds);
    if (!bounds.intersect(Screen.bounds())) bounds.setEmpty();
    attribute("bounds", bounds.toShortString());
    for (int i = 0; i < node.getChildCount(); i++) {
      AccessibilityNodeInfo child = node.getChild(i);
      if (child != null && child.isVisibleToUser()) write(child, i);
    }
    xml.endTag("", "node");
  }

  private void attribute(String name, Object value) throws IOException {
    xml.attribute(
        "",
        name,
        value == null
            ? ""
            : value.toString().replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\t\n\r]]", "."));
  }
}
