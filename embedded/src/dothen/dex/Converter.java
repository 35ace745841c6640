package dothen.dex;

import com.googlecode.d2j.DexConstants;
import com.googlecode.d2j.dex.Dex2Asm;
import com.googlecode.d2j.node.DexClassNode;
import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.node.DexMethodNode;
import com.googlecode.dex2jar.ir.IrMethod;
import com.googlecode.dex2jar.ir.expr.BinopExpr;
import com.googlecode.dex2jar.ir.expr.Constant;
import com.googlecode.dex2jar.ir.expr.Value;
import com.googlecode.dex2jar.ir.expr.Value.VT;
import com.googlecode.dex2jar.ir.stmt.IfStmt;
import com.googlecode.dex2jar.ir.stmt.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** dex2jar, with its mistakes corrected. The classes have no frames, so they run unverified. */
final class Converter extends Dex2Asm {
  private static final Map<VT, VT> MIRRORED =
      Map.of(VT.LT, VT.GT, VT.GT, VT.LT, VT.LE, VT.GE, VT.GE, VT.LE);
  private static final int MAJOR_VERSION_BYTE = 7;

  private final Map<String, Clz> nesting;
  private final Map<String, Boolean> interfaces = new HashMap<>();
  private final LongStrings longStrings = new LongStrings();
  private final Set<String> tooLarge = new HashSet<>();

  Converter(DexFileNode outline) {
    nesting = collectClzInfo(outline);
    for (DexClassNode each : outline.clzs) {
      interfaces.putIfAbsent(
          toInternalName(each.className), (each.access & Opcodes.ACC_INTERFACE) != 0);
    }
  }

  /** Converting changes the class that was read, so a second try reads it again. */
  byte[] convert(Supplier<DexClassNode> source) {
    // ASM miscounts the stack of a Java 8 class without frames, so write Java 6 and relabel it.
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    DexClassNode node = longStrings.hideIn(source.get());
    convertClass(DexConstants.DEX_035, node, name -> writer, nesting);
    writer.visitSource(node.source, null);
    try {
      byte[] classFile = writer.toByteArray();
      classFile[MAJOR_VERSION_BYTE] = Opcodes.V1_8;
      return classFile;
    } catch (MethodTooLargeException e) {
      if (!tooLarge.add(e.getClassName() + "." + e.getMethodName() + e.getDescriptor())) throw e;
      return convert(source);
    }
  }

  /** A method that does not convert stops the app only if it is called. */
  @Override
  public void convertCode(DexMethodNode method, MethodVisitor out, ClzCtx context) {
    String owner = toInternalName(method.method.getOwner());
    String name = owner + "." + method.method.getName();
    MethodNode body = new MethodNode(Opcodes.ASM9);
    body.tryCatchBlocks = new ArrayList<>();
    try {
      if (tooLarge.contains(name + method.method.getDesc()))
        throw new IllegalStateException("too large");
      super.convertCode(
          method,
          new GuestRewriter(longStrings.restoring(body), owner, this::isInterface),
          context);
      body.tryCatchBlocks.forEach(block -> block.accept(out));
      body.instructions.accept(out);
    } catch (RuntimeException e) {
      out.visitLdcInsn(name.replace('/', '.'));
      out.visitLdcInsn(e.toString());
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          Type.getInternalName(GuestCalls.class),
          "unconverted",
          "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Error;",
          false);
      out.visitInsn(Opcodes.ATHROW);
    }
    out.visitMaxs(-1, -1);
  }

  /**
   * Leaves out the pass that merges `new` with its constructor call: it picks the wrong class where
   * R8 inlined one.
   */
  @Override
  public void optimize(IrMethod method) {
    T_CLEAN_LABEL.transform(method);
    removeUnused(method);
    T_ZERO.transform(method);
    if (T_NPE.transformReportChanged(method)) removeUnused(method);
    T_VOID_INVOKE.transform(method);
    removeUnused(method);
    T_TYPE.transform(method);
    T_UNSSA.transform(method);
    T_TRIM_EX.transform(method);
    T_IR_2_J_REG_ASSIGN.transform(method);
    for (Stmt statement : method.stmts) {
      if (statement instanceof IfStmt branch) branch.setOp(withZeroLast(branch.getOp()));
    }
  }

  private static void removeUnused(IrMethod method) {
    T_DEAD_CODE.transform(method);
    T_REMOVE_LOCAL.transform(method);
    T_REMOVE_CONST.transform(method);
  }

  /** dex2jar would write `0 < x` as `x < 0`. */
  private static Value withZeroLast(Value comparison) {
    Value left = comparison.getOp1();
    boolean zero = left instanceof Constant constant && Integer.valueOf(0).equals(constant.value);
    if (!zero || !MIRRORED.containsKey(comparison.vt)) return comparison;
    return new BinopExpr(MIRRORED.get(comparison.vt), comparison.getOp2(), left, "I");
  }

  private boolean isInterface(String internalName) {
    return interfaces.computeIfAbsent(
        internalName,
        name -> {
          try {
            return Class.forName(name.replace('/', '.'), false, getClass().getClassLoader())
                .isInterface();
          } catch (ClassNotFoundException | LinkageError absent) {
            return false;
          }
        });
  }
}
