package tiltgrade.check;

import java.util.List;
import tiltgrade.check.ClassFile.Declared;
import tiltgrade.check.Splicer.Call;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;

/** Writes the guard's calls into one class. A refused use is stopped when it is reached, so it costs nothing before. */
final class Instrumenter {

    private static final String GUEST = "tiltgrade/guest/";
    private static final Message FINALIZER = Message.of("java.a-finalizer");

    private final ClassFile file;
    private final ConstantPool pool;
    private final Policy policy;
    private final List<Problem> refusals;
    /** The number under which this class notes its lines in the trail; -1 if it notes none. */
    private final int numberInTrail;

    Instrumenter(ClassFile file, Policy policy, List<Problem> refusals, int numberInTrail) {
        this.numberInTrail = numberInTrail;
        this.file = file;
        this.pool = file.pool;
        this.policy = policy;
        this.refusals = refusals;
    }

    byte[] write(List<Redirect> redirects) {
        return file.write(method -> {
            Code code = new Code(file, method);
            try {
                return splice(method, code, redirects);
            } catch (TooLarge tooLarge) {
                Bytes body = new Bytes();
                refuse(body, Message.of("java.method-too-long", "name", method.name()), code.line(0));
                body.u1(Code.ACONST_NULL).u1(Code.ATHROW);
                return new Bytes().u2(1).u2(code.maxLocals).u4(body.size()).append(body).u2(0).u2(0);
            }
        });
    }

    private Bytes splice(Declared method, Code code, List<Redirect> redirects) {
        Reference caller = new Reference(file.name, method.name(), method.descriptor());
        Splicer splicer = new Splicer(code, onEntry(method));
        Bytes inFront = new Bytes();
        int[] lineStarts = numberInTrail < 0 ? null : code.lineStarts();
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            inFront.reset();
            if (lineStarts != null && lineStarts[pc] > 0) {
                inFront.u1(Code.SIPUSH).u2(numberInTrail).u1(Code.SIPUSH).u2(lineStarts[pc]);
                call(inFront, "Trail", "note", "(II)V");
            }
            if (code.startsHandler(pc)) call(inFront.u1(Code.DUP), "Guard", "caught", "(Ljava/lang/Throwable;)V");
            if (code.jumpsBack(pc)) call(inFront, "Guard", "step", "()V");
            Call instead = code.usesMember(pc) ? substitute(code, pc, inFront, caller, redirects) : null;
            Object refused = instead == null ? refusedAt(code, pc) : null;
            if (refused != null) refuse(inFront, policy.refusal(refused), code.line(pc));
            splicer.copy(pc, inFront, instead);
        }
        return splicer.finish();
    }

    private Bytes onEntry(Declared method) {
        Bytes out = new Bytes();
        if (method.name().equals("<clinit>")) call(out, "Guard", "initialising", "()V");
        call(out, "Guard", "step", "()V");
        // The collector would call it, on a thread of its own, so no such object may be made.
        Declared finalizer = method.name().equals("<init>") ? file.find("finalize", "()V") : null;
        if (finalizer != null && finalizer.code() != null) {
            refuse(out, policy.refusal(FINALIZER), new Code(file, finalizer).line(0));
        }
        return out;
    }

    /** What the instruction uses and may not, as a text or a message; null if there is nothing. */
    private Object refusedAt(Code code, int pc) {
        if (code.usesMember(pc)) return policy.refusedMember(pool.reference(code.constant(pc)));
        return switch (code.opcode(pc)) {
            case Code.NEW, Code.LDC, Code.LDC_W -> pool.tag(code.constant(pc)) == ConstantPool.CLASS
                ? policy.refusedClass(pool.className(code.constant(pc)))
                : null;
            case Code.INVOKEDYNAMIC -> refusedDynamic(code.constant(pc));
            default -> null;
        };
    }

    /** A method reference is a handle among the arguments of a bootstrap method. */
    private Object refusedDynamic(int call) {
        if (pool.dynamicName(call).equals("finalize")) return FINALIZER;
        int[] bootstrap = file.bootstraps.get(pool.first(call));
        String refused = policy.refusedBootstrap(pool.reference(pool.target(bootstrap[0])));
        for (int at = 1; at < bootstrap.length && refused == null; at++) {
            if (pool.tag(bootstrap[at]) != ConstantPool.METHOD_HANDLE) continue;
            int handle = bootstrap[at];
            int kind = pool.kind(handle);
            Call instead = substitute(pool.target(handle), kind == ConstantPool.CALLS_STATIC);
            if (instead == null) refused = policy.refusedMember(pool.reference(pool.target(handle)));
            else pool.redirect(handle, instead.isStatic() ? ConstantPool.CALLS_STATIC : kind, instead.constant());
        }
        return refused;
    }

    /** The call to make in place of this instruction, or null. */
    private Call substitute(Code code, int pc, Bytes inFront, Reference caller, List<Redirect> redirects) {
        Reference member = pool.reference(code.constant(pc));
        for (Redirect redirect : redirects) {
            if (redirect.caller().equals(caller) && redirect.called().equals(member)) return new Call(
                pool.addMethod(redirect.instead()),
                true
            );
        }
        if (member.name().equals("<init>")) return withArguments(member, inFront);
        return substitute(code.constant(pc), code.opcode(pc) == Code.INVOKESTATIC || code.opcode(pc) == Code.GETSTATIC);
    }

    private Call substitute(int constant, boolean isStatic) {
        Reference member = pool.reference(constant);
        Class<?> declarer = policy.declarerOf(member);
        if (declarer == null) return null;
        String twin = Substitutes.twin(declarer, member);
        if (twin != null) return new Call(pool.addRenamed(constant, twin), false);
        Reference standIn = Substitutes.standIn(declarer, member, isStatic);
        return standIn == null ? null : new Call(pool.addMethod(standIn), true);
    }

    /** A constructor cannot be replaced by a method, since {@code super()} calls it too. */
    private Call withArguments(Reference constructor, Bytes inFront) {
        List<Reference> suppliers = Substitutes.argumentsFor(constructor);
        if (suppliers.isEmpty()) return null;
        StringBuilder descriptor = new StringBuilder("(");
        for (Reference supplier : suppliers) {
            inFront.u1(Code.INVOKESTATIC).u2(pool.addMethod(supplier));
            descriptor.append(supplier.descriptor().substring("()".length()));
        }
        return new Call(pool.addMethod(constructor.owner(), "<init>", descriptor + ")V"), false);
    }

    private void refuse(Bytes out, Message message, int line) {
        if (refusals.size() <= Short.MAX_VALUE) refusals.add(
            new Problem("other", message, file.file, file.file == null ? 0 : line)
        );
        call(out.u1(Code.SIPUSH).u2(refusals.size() - 1), "Guard", "refuse", "(I)V");
    }

    private void call(Bytes out, String owner, String name, String descriptor) {
        out.u1(Code.INVOKESTATIC).u2(pool.addMethod(GUEST + owner, name, descriptor));
    }
}
