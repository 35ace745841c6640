package dothen.dex;

import dothen.app.AppProcess;
import dothen.system.DeviceClock;
import dothen.system.DeviceLimit;
import dothen.system.Faults;
import dothen.system.Idleness;
import dothen.system.Logcat;
import dothen.system.Ports;
import dothen.time.WallClock;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;

/** What converted code calls in place of the methods that {@link GuestRewriter} redirects. */
public final class GuestCalls {
  private GuestCalls() {}

  public static void exit(int status) {
    AppProcess.killCurrent();
    throw new GuestLoader.Killed();
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static void halt(Runtime runtime, int status) {
    exit(status);
  }

  public static void killProcess(int pid) {
    if (pid == android.os.Process.myPid()) exit(0);
  }

  /** An app may do without a library, so this is reported only if nothing catches it. */
  public static void loadLibrary(String name) {
    DeviceLimit limit = new DeviceLimit("the native library " + name);
    throw (Error) new UnsatisfiedLinkError(limit.getMessage()).initCause(limit);
  }

  public static void loadLibrary(Runtime runtime, String name) {
    loadLibrary(name);
  }

  public static void load(String path) {
    loadLibrary(Path.of(path).getFileName().toString());
  }

  public static void load(Runtime runtime, String path) {
    load(path);
  }

  public static Error unconverted(String name, String reason) {
    Logcat.log("main", 'E', "dex", name + " does not convert: " + reason);
    return Faults.lacks("code that does not convert to JVM code (" + name + ")");
  }

  /** dex2jar fills a large array by System.arraycopy, with the source and the target swapped. */
  public static void fillArray(
      Object target, int targetStart, Object source, int start, int count) {
    System.arraycopy(source, start, target, targetStart, count);
  }

  public static void sleep(long ms) {
    DeviceClock.sleep(ms);
  }

  public static void parkNanos(long nanos) {
    DeviceClock.awaitEvent(nanos);
  }

  public static void beforeClockRead() {
    Idleness.recordClockRead();
  }

  public static long currentTimeMillis() {
    return WallClock.currentTimeMillis();
  }

  public static long nanoTime() {
    return android.os.SystemClock.elapsedRealtimeNanos();
  }

  public static void listen(int port, ServerSocket socket) throws IOException {
    Ports.listen(socket, port);
  }

  public static void bind(ServerSocket socket, SocketAddress address) throws IOException {
    Ports.listen(socket, address instanceof InetSocketAddress internet ? internet.getPort() : 0);
  }

  public static void bind(ServerSocket socket, SocketAddress address, int backlog)
      throws IOException {
    bind(socket, address);
  }

  public static ServerSocketChannel bind(ServerSocketChannel channel, SocketAddress address)
      throws IOException {
    bind(channel.socket(), address);
    return channel;
  }

  public static ServerSocketChannel bind(
      ServerSocketChannel channel, SocketAddress address, int backlog) throws IOException {
    return bind(channel, address);
  }
}
