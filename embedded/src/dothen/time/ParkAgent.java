package dothen.time;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.concurrent.locks.LockSupport;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes LockSupport, on which executors, locks and coroutines wait, report to {@link Parking}. */
public final class ParkAgent implements ClassFileTransformer, Opcodes {
  private static volatile boolean installed;

  private ParkAgent() {}

  public static void install() throws UnmodifiableClassException {
    // Loaded first, since loading a class may take a lock.
    Parking.forgetEnded();
    ParkAgent agent = new ParkAgent();
    ClockAgent.instrumentation.addTransformer(agent, true);
    ClockAgent.instrumentation.retransformClasses(LockSupport.class);
    ClockAgent.instrumentation.removeTransformer(agent);
  }

  /** The JVM ignores a transformer that fails. */
  public static boolean isInstalled() {
    return installed;
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> loaded, ProtectionDomain domain, byte[] classFile) {
    if (loaded != LockSupport.class) return null;
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call && call.owner.endsWith("/Unsafe"))
          report(method, call);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    node.accept(writer);
    byte[] changed = writer.toByteArray();
    installed = true;
    return changed;
  }

  private static void report(MethodNode method, MethodInsnNode call) {
    InsnList before = new InsnList();
    if (call.name.equals("unpark")) {
      before.add(new InsnNode(DUP));
      before.add(hook("beforeUnpark", call.desc));
    } else if (call.name.equals("park")) {
      int time = method.maxLocals;
      before.add(new VarInsnNode(LSTORE, time));
      before.add(new InsnNode(DUP));
      before.add(new VarInsnNode(LLOAD, time));
      before.add(hook("beforePark", call.desc));
      before.add(new VarInsnNode(LLOAD, time));
      method.instructions.insert(call, hook("afterPark", "()V"));
    }
    method.instructions.insertBefore(call, before);
  }

  private static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Parking.class), name, descriptor);
  }
}
