package com.example.probe;

import android.os.Bundle;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.SystemClock;
import android.view.Choreographer;
import android.view.MotionEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Each way in which an app can act later. The link later://MS/GUARD says how much later, and how it
 * tells a tap that comes too soon.
 */
public class LaterActivity extends ButtonsActivity {
  private static final int THROTTLE_MS = 400;

  private final Executor[] pools = {
    Executors.newSingleThreadExecutor(), Executors.newCachedThreadPool()
  };
  private final ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(1);
  private final HandlerThread looper = new HandlerThread("later");
  private final Timer timer = new Timer();
  private int ms;
  private String guard;
  private int count;
  private long lastTap;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    ms = Integer.parseInt(getIntent().getData().getHost());
    guard = String.valueOf(getIntent().getData().getLastPathSegment());
    if (guard.equals("start")) lastTap = System.currentTimeMillis();
    setTitle("ready");
    looper.start();
    for (Executor pool : pools) pool.execute(() -> {});
    scheduler.execute(() -> {});

    button("nothing", () -> setTitle("done"));
    later("handler", () -> grid.postDelayed(this::fail, ms));
    later("looper", () -> new Handler(looper.getLooper()).postDelayed(this::fail, ms));
    later("scheduler", () -> scheduler.schedule(this::fail, ms, TimeUnit.MILLISECONDS));
    later("timer", () -> timer.schedule(new Failing(), ms));
    later("sleep", () -> new Thread(this::sleep).start());
    later("socket", () -> pools[0].execute(this::listen));
    later("relay", () -> relay(0, System.nanoTime()));
    later("future", () -> CompletableFuture.runAsync(this::sleep));
    later("frames", () -> nextFrame(System.nanoTime()));
    later("crash", () -> grid.postDelayed(() -> Integer.parseInt("late"), ms));
    button("count", this::count);
    button("add", this::count);
  }

  @Override
  public boolean dispatchTouchEvent(MotionEvent event) {
    boolean isDown = event.getAction() == MotionEvent.ACTION_DOWN;
    if (isDown && guard.equals("down") && isTooSoon(System.currentTimeMillis())) return true;
    if (isDown && guard.equals("event") && isTooSoon(event.getEventTime())) return true;
    return super.dispatchTouchEvent(event);
  }

  private void later(String label, Action start) {
    button(
        label,
        () -> {
          setTitle("done");
          start.run();
        });
  }

  private void fail() {
    runOnUiThread(() -> setTitle("failure"));
  }

  private boolean isOver(long start) {
    return System.nanoTime() - start >= TimeUnit.MILLISECONDS.toNanos(ms);
  }

  private void sleep() {
    SystemClock.sleep(ms);
    fail();
  }

  private void listen() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      socket.setSoTimeout(ms);
      socket.accept().close();
    } catch (SocketTimeoutException expected) {
      fail();
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Between two turns, each thread seems to be waiting. */
  private void relay(int turn, long start) {
    if (isOver(start)) fail();
    else pools[turn].execute(() -> relay(1 - turn, start));
  }

  private void nextFrame(long start) {
    if (isOver(start)) fail();
    else Choreographer.getInstance().postFrameCallback(time -> nextFrame(start));
  }

  private void count() {
    if (guard.equals("click") && isTooSoon(SystemClock.elapsedRealtime())) return;
    if (guard.equals("nano") && isTooSoon(TimeUnit.NANOSECONDS.toMillis(System.nanoTime()))) return;
    if (guard.equals("start") && isTooSoon(System.currentTimeMillis())) return;
    setTitle("counted " + ++count);
  }

  private boolean isTooSoon(long now) {
    long previous = lastTap;
    lastTap = now;
    return previous != 0 && now - previous < THROTTLE_MS;
  }

  private final class Failing extends TimerTask {
    @Override
    public void run() {
      fail();
    }
  }
}
