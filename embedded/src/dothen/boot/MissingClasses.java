package dothen.boot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * A build step. Robolectric's shadows name classes of later Android versions in their signatures,
 * and reflection fails on those. This writes an empty class for each.
 */
public final class MissingClasses {
  private static final Pattern ANDROID_TYPE = Pattern.compile("L((?:com/)?android/[^;]+);");

  private MissingClasses() {}

  /** Takes the jar of shadows and the folder to write to. */
  public static void main(String[] args) throws IOException {
    for (String name : typesInSignatures(args[0])) {
      if (ClassLoader.getSystemResource(name + ".class") != null) continue;
      ClassWriter writer = new ClassWriter(0);
      writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
      Path file = Path.of(args[1], name + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, writer.toByteArray());
    }
  }

  private static Set<String> typesInSignatures(String jar) throws IOException {
    StringBuilder signatures = new StringBuilder();
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : zip.stream().filter(each -> each.getName().endsWith(".class")).toList()) {
        ClassNode shadow = new ClassNode();
        new ClassReader(zip.getInputStream(entry)).accept(shadow, ClassReader.SKIP_CODE);
        shadow.methods.forEach(method -> signatures.append(method.desc));
        shadow.fields.forEach(field -> signatures.append(field.desc));
      }
    }
    Set<String> names = new TreeSet<>();
    ANDROID_TYPE.matcher(signatures).results().forEach(match -> names.add(match.group(1)));
    return names;
  }
}
