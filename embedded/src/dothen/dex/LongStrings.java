package dothen.dex;

import com.google.common.base.Splitter;
import com.googlecode.d2j.node.DexClassNode;
import com.googlecode.d2j.node.DexMethodNode;
import com.googlecode.d2j.node.insn.ConstStmtNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A dex string can be longer than a class file's, and dex2jar's way of splitting one overwrites a
 * register. So such strings pass through it under short names, and are joined from parts after.
 */
final class LongStrings {
  /** A character takes up to three of a constant's 65,535 bytes. */
  private static final int LONGEST = 20_000;

  private final Map<String, String> byName = new HashMap<>();

  DexClassNode hideIn(DexClassNode source) {
    for (DexMethodNode method :
        source.methods == null ? List.<DexMethodNode>of() : source.methods) {
      if (method.codeNode == null) continue;
      method.codeNode.stmts.replaceAll(
          statement ->
              statement instanceof ConstStmtNode load
                      && load.value instanceof String text
                      && text.length() > LONGEST
                  ? new ConstStmtNode(load.op, load.a, nameFor(text))
                  : statement);
    }
    return source;
  }

  MethodVisitor restoring(MethodVisitor out) {
    return new MethodVisitor(Opcodes.ASM9, out) {
      @Override
      public void visitLdcInsn(Object value) {
        if (!byName.containsKey(value)) {
          super.visitLdcInsn(value);
          return;
        }
        super.visitLdcInsn("");
        for (String part : Splitter.fixedLength(LONGEST).split(byName.get(value))) {
          super.visitLdcInsn(part);
          visitMethodInsn(
              Opcodes.INVOKEVIRTUAL,
              "java/lang/String",
              "concat",
              "(Ljava/lang/String;)Ljava/lang/String;",
              false);
        }
      }
    };
  }

  private String nameFor(String text) {
    String name = UUID.randomUUID().toString();
    byName.put(name, text);
    return name;
  }
}
