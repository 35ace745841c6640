package dothen.dex;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a converted method killable, and sends calls that would act on the whole JVM or read its
 * clock to {@link GuestCalls}.
 */
final class GuestRewriter extends MethodVisitor implements Opcodes {
  private static final String CALLS = Type.getInternalName(GuestCalls.class);
  private static final String ACTIONS_EXECUTOR = "io/appium/uiautomator2/utils/w3c/ActionsExecutor";
  private static final Set<String> PACING =
      Set.of("java/lang/System.nanoTime", "java/util/concurrent/locks/LockSupport.parkNanos");
  private static final Set<String> REDIRECTED =
      Set.of(
          "android/os/Process.killProcess",
          "android/os/SystemClock.sleep",
          "java/lang/Runtime.exit",
          "java/lang/Runtime.halt",
          "java/lang/Runtime.load",
          "java/lang/Runtime.loadLibrary",
          "java/lang/System.currentTimeMillis",
          "java/lang/System.exit",
          "java/lang/System.load",
          "java/lang/System.loadLibrary",
          "java/net/ServerSocket.bind",
          "java/nio/channels/ServerSocketChannel.bind");

  private static final Pattern CLOCK_READ =
      Pattern.compile(
          String.join(
              "|",
              "android/os/SystemClock\\.(uptime|elapsedRealtime)",
              "android/view/\\w+Event\\.get(Event|Down)Time",
              "java/lang/System\\.(currentTimeMillis|nanoTime)",
              "java/time/\\w+\\.(now|instant|millis)\\(",
              "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)",
              "java/util/Calendar\\.getInstance"));

  private final String className;
  private final Predicate<String> isInterface;
  private final Set<Label> passed = new HashSet<>();
  private boolean decodedArray;

  GuestRewriter(MethodVisitor out, String className, Predicate<String> isInterface) {
    super(ASM9, out);
    this.className = className;
    this.isInterface = isInterface;
    checkAlive();
  }

  @Override
  public void visitLabel(Label label) {
    passed.add(label);
    super.visitLabel(label);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (passed.contains(target)) checkAlive();
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    String method = owner + "." + name;
    if (CLOCK_READ.matcher(method + descriptor).lookingAt())
      super.visitMethodInsn(INVOKESTATIC, CALLS, "beforeClockRead", "()V", false);
    // Paced by the device's clock, a gesture has the same event times however busy the machine is.
    boolean pacesGesture = className.equals(ACTIONS_EXECUTOR) && PACING.contains(method);
    if (pacesGesture || (REDIRECTED.contains(method) && opcode != INVOKESPECIAL)) {
      String receiver = opcode == INVOKESTATIC ? "" : "L" + owner + ";";
      super.visitMethodInsn(
          INVOKESTATIC, CALLS, name, "(" + receiver + descriptor.substring(1), false);
    } else if (decodedArray && method.equals("java/lang/System.arraycopy")) {
      super.visitMethodInsn(INVOKESTATIC, CALLS, "fillArray", descriptor, false);
    } else if (method.equals("java/net/ServerSocket.<init>") && !descriptor.equals("()V")) {
      constructThenListen(Type.getArgumentTypes(descriptor).length);
    } else {
      boolean unmarked = opcode == INVOKESTATIC || opcode == INVOKESPECIAL;
      super.visitMethodInsn(
          opcode, owner, name, descriptor, unmarked ? isInterface.test(owner) : onInterface);
    }
    decodedArray = name.startsWith("$d2j$hex$");
  }

  private void constructThenListen(int arguments) {
    for (int afterPort = 1; afterPort < arguments; afterPort++) super.visitInsn(POP);
    super.visitInsn(SWAP);
    super.visitInsn(DUP);
    super.visitMethodInsn(INVOKESPECIAL, "java/net/ServerSocket", "<init>", "()V", false);
    super.visitMethodInsn(INVOKESTATIC, CALLS, "listen", "(ILjava/net/ServerSocket;)V", false);
  }

  private void checkAlive() {
    super.visitMethodInsn(
        INVOKESTATIC, Type.getInternalName(KillSwitch.class), "check", "()V", false);
  }
}
