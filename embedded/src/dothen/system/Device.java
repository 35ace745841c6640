package dothen.system;

import com.google.common.base.Throwables;
import dothen.window.Screen;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * Boots the device, then serves the parent's requests, one JSON line each, until its input ends.
 */
public final class Device {
  private static final PrintStream errors = System.err;

  private static Set<Thread> atBoot = Set.of();

  /** It runs none of an app's code. A thread that it starts may, so a thread group would not do. */
  static final class OwnThread extends Thread {
    OwnThread(Runnable work, String name) {
      super(work, name);
    }
  }

  private Device() {}

  static boolean owns(Thread thread) {
    return thread instanceof OwnThread || atBoot.contains(thread);
  }

  public static void run(Runnable setUp, Runnable reset) throws IOException, JSONException {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> delete(new File(System.getProperty("java.io.tmpdir")))));
    BufferedReader requests =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    System.setIn(InputStream.nullInputStream());
    System.setOut(Logcat.stream('I', "System.out"));
    System.setErr(Logcat.stream('W', "System.err"));
    Screen.configure(new JSONObject(System.getenv("DOTHEN_CONFIGURATION")));
    atBoot = Thread.getAllStackTraces().keySet();
    Framework.boot(setUp, reset);
    DeviceClock.start();
    new OwnThread(Watchdog::watch, "watchdog").start();
    Executor workers = Executors.newCachedThreadPool(work -> new OwnThread(work, "request"));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      JSONObject request = new JSONObject(line);
      workers.execute(() -> serve(request));
    }
    System.exit(0);
  }

  private static void serve(JSONObject request) {
    int id = request.optInt("id");
    try {
      Requests.answer(
          request, (value, bytes) -> Channel.send(Map.of("id", id, "value", value), bytes));
    } catch (Refusal refusal) {
      Channel.send(Map.of("id", id, "error", refusal.getMessage(), "code", refusal.code));
    } catch (Throwable error) {
      failIfOutOfMemory(error);
      Channel.send(Map.of("id", id, "error", Faults.trace(error)));
    }
  }

  /** The app shares its memory with the device, so running out of it says nothing about the app. */
  static void failIfOutOfMemory(Throwable error) {
    Throwables.getCausalChain(error).stream()
        .filter(OutOfMemoryError.class::isInstance)
        .findFirst()
        .ifPresent(Device::fail);
  }

  /** Ends the JVM over a fault of the device itself. */
  static void fail(Throwable error) {
    errors.println(Faults.trace(error));
    System.exit(1);
  }

  /** Deletes as much of a folder as it can, following no links. */
  public static void delete(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    if (children != null) for (File child : children) delete(child);
    file.delete();
  }
}
