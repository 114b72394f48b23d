package tiltgrade.check;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import tiltgrade.check.ClassFile.Declared;

/** What a binding can learn about a class of the submission without running it. */
public final class ClassView {

    private final ClassFile file;

    ClassView(ClassFile file) {
        this.file = file;
    }

    /** Names a member of this class, whether or not it has one. */
    public Reference member(String name, String descriptor) {
        return new Reference(file.name, name, descriptor);
    }

    public boolean declares(Reference member) {
        return find(member) != null;
    }

    public boolean declaresStatic(Reference member) {
        return declares(member) && Modifier.isStatic((int) (find(member).heading() >> 32));
    }

    /** The opcodes of a method, in order. Empty if this class has no body for it. */
    public List<Integer> opcodes(Reference method) {
        List<Integer> opcodes = new ArrayList<>();
        Code code = codeOf(method);
        for (int pc = 0; code != null && pc < code.length(); pc = code.next(pc)) opcodes.add(code.opcode(pc));
        return opcodes;
    }

    /** The fields and methods that a method uses, in order. */
    public List<Reference> usedBy(Reference method) {
        List<Reference> used = new ArrayList<>();
        Code code = codeOf(method);
        for (int pc = 0; code != null && pc < code.length(); pc = code.next(pc)) {
            if (code.usesMember(pc)) used.add(file.pool.reference(code.constant(pc)));
        }
        return used;
    }

    private Code codeOf(Reference method) {
        Declared declared = find(method);
        return declared == null || declared.code() == null ? null : new Code(file, declared);
    }

    private Declared find(Reference member) {
        return member.owner().equals(file.name) ? file.find(member.name(), member.descriptor()) : null;
    }
}
