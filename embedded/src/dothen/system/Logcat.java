package dothen.system;

import dothen.app.AppProcess;
import dothen.automation.AutomationServer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Passes log entries to the parent process, which keeps the buffers. */
public final class Logcat {
  public static final int SYSTEM_PID = 500;

  private Logcat() {}

  /** Logs in the name of the calling thread's process. */
  public static void log(String buffer, char level, String tag, String message) {
    AppProcess app = AppProcess.current();
    AutomationServer server = AutomationServer.ofCallingThread();
    log(
        buffer,
        level,
        server != null ? server.pid : app != null ? app.pid : SYSTEM_PID,
        tag,
        message);
  }

  public static void log(String buffer, char level, int pid, String tag, String message) {
    Channel.send(
        Map.of(
            "log",
            Map.of(
                "buffer",
                buffer,
                "level",
                String.valueOf(level),
                "pid",
                pid,
                "tag",
                String.valueOf(tag),
                "message",
                String.valueOf(message))));
  }

  /** A stream whose lines become entries, as Android does with System.out. */
  static PrintStream stream(char level, String tag) {
    ByteArrayOutputStream lines =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void flush() {
            if (count == 0 || buf[count - 1] != '\n') return;
            log("main", level, tag, toString(StandardCharsets.UTF_8).stripTrailing());
            reset();
          }
        };
    return new PrintStream(lines, true, StandardCharsets.UTF_8);
  }
}
