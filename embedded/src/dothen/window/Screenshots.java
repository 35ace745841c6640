package dothen.window;

import android.graphics.Bitmap;
import android.graphics.Color;
import android.graphics.HardwareRenderer;
import android.graphics.PixelFormat;
import android.graphics.RecordingCanvas;
import android.graphics.Rect;
import android.graphics.RenderNode;
import android.media.Image;
import android.media.ImageReader;
import android.util.DisplayMetrics;
import android.view.View;
import android.view.WindowManager.LayoutParams;
import com.google.common.collect.Lists;
import dothen.system.MainThread;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** Composes the windows into a picture. Nothing is rendered until one is asked for. */
public final class Screenshots {
  /** Two pictures with the same serial are the same picture. */
  public record Picture(int serial, int width, int height, Rows rows) {}

  private static HardwareRenderer renderer;
  private static Picture latest;
  private static Picture lastGiven;
  private static int lastSerial;

  /** Shared by all pictures, since a new array for each brings on full collections. */
  private static byte[] rgba = {};

  private Screenshots() {}

  public static void invalidate() {
    latest = null;
  }

  /**
   * The picture is valid until `reader` returns. A hung app cannot be drawn, so the last picture
   * stands for its last frame.
   */
  public static synchronized void read(Consumer<Picture> reader) {
    Picture picture = MainThread.readUnlessHung(Screenshots::take);
    if (picture != null) lastGiven = picture;
    reader.accept(lastGiven != null ? lastGiven : blank());
  }

  private static Picture blank() {
    Rect screen = Screen.bounds();
    Rows rows = new Rows(ByteBuffer.allocate(screen.width() * 4), List.of(screen.height()));
    return new Picture(-1, screen.width(), screen.height(), rows);
  }

  private static Picture take() {
    List<AppWindow> windows = Windows.settled();
    if (latest == null) {
      Rect screen = Screen.bounds();
      RenderNode scene = compose(windows, screen);
      latest = new Picture(++lastSerial, screen.width(), screen.height(), render(scene, screen));
    }
    return latest;
  }

  private static RenderNode compose(List<AppWindow> windows, Rect screen) {
    RenderNode scene = new RenderNode("screen");
    scene.setPosition(screen);
    RecordingCanvas canvas = scene.beginRecording();
    canvas.drawColor(Color.BLACK);
    for (AppWindow window : Lists.reverse(windows)) {
      if (window.hasFlag(LayoutParams.FLAG_DIM_BEHIND))
        canvas.drawColor(Color.argb(window.params.dimAmount, 0, 0, 0));
      canvas.save();
      if (window.pan() != 0) canvas.clipRect(window.frame());
      canvas.translate(window.frame().left, window.frame().top - window.pan());
      View view = window.view();
      canvas.enableZ();
      if (view.canHaveDisplayList()) canvas.drawRenderNode(view.updateDisplayListIfDirty());
      else view.draw(canvas);
      canvas.disableZ();
      canvas.restore();
    }
    scene.endRecording();
    return scene;
  }

  private static Rows render(RenderNode scene, Rect screen) {
    if (renderer == null) renderer = new HardwareRenderer();
    try (ImageReader reader =
        ImageReader.newInstance(screen.width(), screen.height(), PixelFormat.RGBA_8888, 1)) {
      // The light that the platform's themes define, for the shadows of raised views.
      float dp = (float) Screen.display().logicalDensityDpi / DisplayMetrics.DENSITY_DEFAULT;
      renderer.setLightSourceGeometry(screen.exactCenterX(), 0, 600 * dp, 800 * dp);
      renderer.setLightSourceAlpha(0.039f, 0.19f);
      renderer.setSurface(reader.getSurface());
      renderer.setContentRoot(scene);
      renderer.createRenderRequest().syncAndDraw();
      int size = screen.width() * screen.height() * 4;
      if (rgba.length != size) rgba = new byte[size];
      Rows rows;
      try (Image image = reader.acquireNextImage()) {
        rows = Rows.of(image.getPlanes()[0].getBuffer(), screen.height(), rgba);
      }
      reader.getSurface().release();
      if (blueComesFirst()) rows.swapRedAndBlue();
      return rows;
    }
  }

  /** The graphics library's byte order depends on the operating system. */
  private static boolean blueComesFirst() {
    Bitmap blue = Bitmap.createBitmap(1, 1, Bitmap.Config.ARGB_8888);
    blue.eraseColor(Color.BLUE);
    ByteBuffer bytes = ByteBuffer.allocate(4);
    blue.copyPixelsToBuffer(bytes);
    return bytes.get(0) != 0;
  }
}
