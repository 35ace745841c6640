package dothen.boot;

import dothen.time.WallClock;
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
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** A build step that writes the classes which Robolectric needs to run as a device. */
public final class RobolectricPatches {
  private static final Pattern ANDROID_TYPE = Pattern.compile("L((?:com/)?android/[^;]+);");

  private RobolectricPatches() {}

  /** Takes the jar of shadows and the folder to write to. */
  public static void main(String[] args) throws IOException {
    addMissingClasses(args[0], args[1]);
    allowResetOnAnyThread(args[1]);
    useWallClock(args[1]);
  }

  /**
   * The shadows' signatures name classes of later Android versions, and reflection fails on those.
   */
  private static void addMissingClasses(String shadowsJar, String folder) throws IOException {
    for (String name : typesInSignatures(shadowsJar)) {
      if (ClassLoader.getSystemResource(name + ".class") != null) continue;
      ClassNode empty = new ClassNode();
      empty.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
      write(empty, folder);
    }
  }

  /**
   * This unused shadow refuses a reset from any thread but the first, and each app has a new one.
   */
  private static void allowResetOnAnyThread(String folder) throws IOException {
    ClassNode shadow = new ClassNode();
    new ClassReader("org.robolectric.shadows.ShadowLegacyChoreographer").accept(shadow, 0);
    shadow.methods.removeIf(method -> method.name.equals("reset"));
    shadow
        .visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "reset", "()V", null, null)
        .visitInsn(Opcodes.RETURN);
    write(shadow, folder);
  }

  /**
   * Robolectric answers the framework's System.currentTimeMillis with the uptime: a day in 1970.
   */
  private static void useWallClock(String folder) throws IOException {
    ClassNode shadow = new ClassNode();
    new ClassReader("org.robolectric.shadows.ShadowSystem").accept(shadow, 0);
    String name = "currentTimeMillis";
    shadow.methods.removeIf(method -> method.name.equals(name));
    MethodVisitor method =
        shadow.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, name, "()J", null, null);
    method.visitMethodInsn(
        Opcodes.INVOKESTATIC, Type.getInternalName(WallClock.class), name, "()J", false);
    method.visitInsn(Opcodes.LRETURN);
    method.visitMaxs(2, 0);
    write(shadow, folder);
  }

  private static void write(ClassNode node, String folder) throws IOException {
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    Path file = Path.of(folder, node.name + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, writer.toByteArray());
  }

  private static Set<String> typesInSignatures(String jar) throws IOException {
    StringBuilder signatures = new StringBuilder();
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry :
          zip.stream().filter(each -> each.getName().endsWith(".class")).toList()) {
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
