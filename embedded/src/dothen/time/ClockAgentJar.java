package dothen.time;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** A build step that writes the jar which names {@link ClockAgent} and holds what the JDK calls. */
public final class ClockAgentJar {
  private static final List<String> BOOT_CLASSES =
      List.of(
          "dothen/time/WallClock.class",
          "dothen/time/SocketGate.class",
          "dothen/time/Parking.class");

  private ClockAgentJar() {}

  /** Takes the file to write. */
  public static void main(String[] args) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Premain-Class", ClockAgent.class.getName());
    attributes.putValue("Can-Retransform-Classes", "true");
    try (var jar = new JarOutputStream(Files.newOutputStream(Path.of(args[0])), manifest)) {
      for (String name : BOOT_CLASSES) {
        try (InputStream classFile = ClassLoader.getSystemResourceAsStream(name)) {
          jar.putNextEntry(new JarEntry(name));
          classFile.transferTo(jar);
        }
      }
    }
  }
}
