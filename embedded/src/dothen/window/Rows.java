package dothen.window;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A picture without the rows that repeat the one above, which are most of a screen. `counts` says
 * how many times each row in `pixels` stands.
 */
public record Rows(ByteBuffer pixels, List<Integer> counts) {
  public static final Rows NONE = new Rows(ByteBuffer.allocate(0), List.of());

  /** The result is a view of `store`, which must have room for all of `picture`. */
  static Rows of(ByteBuffer picture, int height, byte[] store) {
    int length = store.length / height;
    ByteBuffer pixels = ByteBuffer.wrap(store);
    List<Integer> counts = new ArrayList<>();
    for (int y = 0; y < height; ) {
      ByteBuffer row = picture.slice(y * length, length);
      int first = y++;
      while (y < height && row.equals(picture.slice(y * length, length))) y++;
      pixels.put(row);
      counts.add(y - first);
    }
    return new Rows(pixels.flip(), counts);
  }

  void swapRedAndBlue() {
    byte[] bytes = pixels.array();
    for (int i = 0, end = pixels.limit(); i < end; i += 4) {
      byte first = bytes[i];
      bytes[i] = bytes[i + 2];
      bytes[i + 2] = first;
    }
  }
}
