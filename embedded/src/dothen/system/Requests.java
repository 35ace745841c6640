package dothen.system;

import android.content.ComponentName;
import android.content.Intent;
import android.graphics.PointF;
import android.net.Uri;
import android.os.LocaleList;
import dothen.app.AppProcess;
import dothen.app.Launches;
import dothen.app.NotificationShade;
import dothen.app.Notifications;
import dothen.app.Packages;
import dothen.automation.AccessibilityEvents;
import dothen.automation.AutomationServer;
import dothen.automation.TreeDump;
import dothen.services.SystemServices;
import dothen.time.ClockAgent;
import dothen.window.Input;
import dothen.window.Keyboard;
import dothen.window.Rows;
import dothen.window.Screen;
import dothen.window.Screenshots;
import dothen.window.Windows;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The other half of the Framework interface in src/embedded/framework.ts. */
final class Requests {
  private Requests() {}

  /** `reply` takes a value, and bytes that are valid until it returns. */
  static void answer(JSONObject request, BiConsumer<Map<String, ?>, ByteBuffer> reply)
      throws Exception {
    if (!request.getString("op").equals("screenshot")) {
      reply.accept(valueOf(request), ByteBuffer.allocate(0));
      return;
    }
    Screenshots.read(
        picture -> {
          Rows rows = picture.serial() == request.optInt("known") ? Rows.NONE : picture.rows();
          reply.accept(
              Map.of(
                  "serial", picture.serial(),
                  "width", picture.width(),
                  "height", picture.height(),
                  "counts", rows.counts()),
              rows.pixels());
        });
  }

  private static Map<String, ?> valueOf(JSONObject request) throws Exception {
    switch (request.getString("op")) {
      case "state":
        return state();
      case "awaitIdle":
        return Idleness.await(request.getLong("maxMs"), request.optLong("after", -1));
      case "dumpTree":
        return optional("xml", MainThread.readUnlessHung(TreeDump::ofActiveWindow));
      case "hostPort":
        return optional("port", Ports.hostPort(request.getInt("devicePort")));
      case "gesture":
        Input.gesture(
            point(request.getJSONObject("from")),
            point(request.getJSONObject("to")),
            request.getLong("ms"));
        break;
      case "setClock":
        ClockAgent.setClock(request.getLong("time"));
        SystemServices.clockChanged();
        break;
      case "service":
        return SystemServices.answer(request);
      case "key":
        Input.press(request.getInt("code"));
        break;
      case "setKeyboardEnabled":
        Keyboard.setEnabled(request.getBoolean("enabled"));
        MainThread.catchUp();
        break;
      case "typeKeys":
        Input.type(request.getString("text"));
        break;
      default:
        return manage(request);
    }
    return Map.of();
  }

  /** These change what is installed or running, so they take turns. */
  private static synchronized Map<String, ?> manage(JSONObject request) throws Exception {
    String packageName = request.optString("packageName", null);
    switch (request.getString("op")) {
      case "install":
        return Packages.install(paths(request.getJSONArray("apks"))).describe();
      case "startActivity":
        return Launches.start(intent(request));
      case "instrument":
        return Map.of(
            "pid",
            AutomationServer.start(Packages.get(packageName), request.getString("className")).pid);
      case "permissions":
        return Packages.get(packageName).permissions.describe();
      case "configure":
        Screen.configure(request.getJSONObject("configuration"));
        MainThread.act(Screen::apply);
        break;
      case "uninstall":
        Packages.uninstall(packageName);
        break;
      case "clearData":
        Packages.clearData(packageName);
        break;
      case "setPermissionFlag":
        Packages.get(packageName)
            .permissions
            .setFlag(
                request.getString("permission"),
                request.getString("flag"),
                request.getBoolean("isSet"));
        break;
      case "setAppLocales":
        Packages.get(packageName).setLocales(LocaleList.forLanguageTags(request.getString("tags")));
        break;
      case "notifications":
        return Notifications.describeAll();
      case "setShadeOpen":
        boolean open = request.getBoolean("open");
        MainThread.act(() -> NotificationShade.setOpen(open));
        break;
      case "killInBackground":
        AppProcess.killInBackground(packageName);
        break;
      case "forceStop":
        Packages.stop(packageName);
        break;
      case "setPermission":
        Packages.get(packageName)
            .permissions
            .set(request.getString("permission"), request.getBoolean("granted"));
        break;
      default:
        throw new IllegalArgumentException("Unknown request: " + request);
    }
    MainThread.catchUp();
    return Map.of();
  }

  private static Map<String, ?> state() {
    List<Map<String, ?>> processes = new ArrayList<>();
    Map<String, Object> state =
        new HashMap<>(
            Map.of(
                "processes",
                processes,
                "appWindows",
                Windows.countAppWindows(),
                "quietMs",
                AccessibilityEvents.quietMs(),
                "rotation",
                Screen.display().rotation));
    state.put("keyboard", Map.of("enabled", Keyboard.isEnabled(), "shown", Keyboard.isShown()));
    AutomationServer server = AutomationServer.current();
    if (server != null)
      processes.add(Map.of("packageName", server.targetPackage, "pid", server.pid));
    AppProcess app = AppProcess.current();
    if (app != null) {
      processes.add(Map.of("packageName", app.packageName(), "pid", app.pid));
      state.put("task", app.activities.components().stream().map(Requests::describe).toList());
      app.activities.topComponent().ifPresent(name -> state.put("resumed", describe(name)));
    }
    return state;
  }

  private static Map<String, ?> describe(ComponentName name) {
    return Map.of("packageName", name.getPackageName(), "className", name.getClassName());
  }

  private static Map<String, ?> optional(String name, Object value) {
    return value == null ? Map.of() : Map.of(name, value);
  }

  private static Intent intent(JSONObject request) throws JSONException {
    Intent intent = new Intent(request.optString("action", null));
    JSONArray extras = request.optJSONArray("extras");
    for (int i = 0; extras != null && i < extras.length(); i++)
      putExtra(intent, extras.getJSONObject(i));
    if (request.has("data")) intent.setData(Uri.parse(request.optString("data")));
    String packageName = request.optString("packageName", null);
    return request.has("className")
        ? intent.setClassName(packageName, request.optString("className"))
        : intent.setPackage(packageName);
  }

  private static void putExtra(Intent intent, JSONObject extra) throws JSONException {
    String name = extra.getString("name");
    String value = extra.getString("value");
    switch (extra.getString("type")) {
      case "boolean" -> intent.putExtra(name, Boolean.parseBoolean(value));
      case "int" -> intent.putExtra(name, Integer.parseInt(value));
      default -> intent.putExtra(name, value);
    }
  }

  private static PointF point(JSONObject point) throws JSONException {
    return new PointF((float) point.getDouble("x"), (float) point.getDouble("y"));
  }

  private static List<Path> paths(JSONArray names) throws JSONException {
    List<Path> paths = new ArrayList<>();
    for (int i = 0; i < names.length(); i++) paths.add(Path.of(names.getString(i)));
    return paths;
  }
}
