package dothen.system;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.json.JSONObject;

/** Frames to the parent process: the lengths of a JSON part and a binary part, then the parts. */
public final class Channel {
  private static final DataOutputStream out =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  private Channel() {}

  public static void send(Map<String, ?> message) {
    send(message, ByteBuffer.allocate(0));
  }

  static synchronized void send(Map<String, ?> message, ByteBuffer bytes) {
    byte[] json = new JSONObject(message).toString().getBytes(StandardCharsets.UTF_8);
    try {
      out.writeInt(json.length);
      out.writeInt(bytes.limit());
      out.write(json);
      out.write(bytes.array(), 0, bytes.limit());
      out.flush();
    } catch (IOException parentGone) {
      // The end of the input, which comes with this, ends the JVM.
    }
  }
}
