package tiltgrade.check;

import java.util.List;
import java.util.Set;
import tiltgrade.check.ClassFile.Declared;
import tiltgrade.check.ConstantPool.Reference;
import tiltgrade.common.Problem;

/** Writes the guard's calls into one class. A refused use is stopped when it is reached, so it costs nothing before. */
final class Instrumenter {

    private static final String GUEST = "tiltgrade/guest/";
    private static final Set<String> STAND_INS = Set.of(
        "java/lang/Math.random()D",
        "java/lang/StrictMath.random()D",
        "java/lang/System.currentTimeMillis()J",
        "java/lang/System.nanoTime()J",
        "java/util/Collections.shuffle(Ljava/util/List;)V",
        "java/util/stream/StreamSupport.stream(Ljava/util/Spliterator;Z)Ljava/util/stream/Stream;"
    );
    private static final String UNSEEDED = "java/util/Random.<init>()V";
    private static final String FINALIZER = "A finalize method";

    private final ClassFile file;
    private final ConstantPool pool;
    private final Policy policy;
    private final List<Problem> refusals;

    Instrumenter(ClassFile file, Policy policy, List<Problem> refusals) {
        this.file = file;
        this.pool = file.pool;
        this.policy = policy;
        this.refusals = refusals;
    }

    /** In the methods of {@code given}, calls of the predicates go to the kit's own. */
    byte[] write(List<Declared> given) {
        return file.write(method -> {
            Code code = new Code(file, method);
            try {
                return splice(method, code, given.contains(method));
            } catch (TooLarge tooLarge) {
                Bytes body = new Bytes();
                refuse(body, "The method " + method.name() + " is too long to be run here. Split it up.", code.line(0));
                body.u1(Code.ACONST_NULL).u1(Code.ATHROW);
                return new Bytes().u2(1).u2(code.maxLocals).u4(body.size()).append(body).u2(0).u2(0);
            }
        });
    }

    private Bytes splice(Declared method, Code code, boolean isGiven) {
        Splicer splicer = new Splicer(code, onEntry(method));
        Bytes inFront = new Bytes();
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            inFront.reset();
            if (code.startsHandler(pc)) call(inFront.u1(Code.DUP), "Guard", "caught", "(Ljava/lang/Throwable;)V");
            if (code.jumpsBack(pc)) call(inFront, "Guard", "step", "()V");
            String refused = refusedAt(code, pc);
            if (refused != null) refuse(inFront, Program.refusal(refused), code.line(pc));
            splicer.copy(pc, inFront, code.usesMember(pc) ? substitute(code.constant(pc), inFront, isGiven) : 0);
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
            refuse(out, Program.refusal(FINALIZER), new Code(file, finalizer).line(0));
        }
        return out;
    }

    private String refusedAt(Code code, int pc) {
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
    private String refusedDynamic(int call) {
        if (pool.dynamicName(call).equals("finalize")) return FINALIZER;
        int[] bootstrap = file.bootstraps.get(pool.first(call));
        String refused = policy.refusedBootstrap(pool.reference(pool.target(bootstrap[0])));
        for (int at = 1; at < bootstrap.length && refused == null; at++) {
            if (pool.tag(bootstrap[at]) != ConstantPool.METHOD_HANDLE) continue;
            int target = pool.target(bootstrap[at]);
            refused = redirect(target).equals(UNSEEDED)
                ? "java.util.Random::new"
                : policy.refusedMember(pool.reference(target));
        }
        return refused;
    }

    /** The constant to use in place of this one, or 0. */
    private int substitute(int constant, Bytes inFront, boolean isGiven) {
        if (redirect(constant).equals(UNSEEDED)) {
            call(inFront, "StandIns", "seed", "()J");
            return pool.addMethod("java/util/Random", "<init>", "(J)V");
        }
        Reference member = pool.reference(constant);
        if (!isGiven || !GivenPath.isPredicate(file, member)) return 0;
        return pool.addMethod(GUEST + "GameOver", member.name(), member.descriptor());
    }

    /** Sends a reference to its stand-in if it has one, and gives its full name. */
    private String redirect(int constant) {
        Reference member = pool.reference(constant);
        String name = member.owner() + "." + member.name() + member.descriptor();
        if (STAND_INS.contains(name)) pool.redirect(constant, GUEST + "StandIns");
        return name;
    }

    private void refuse(Bytes out, String message, int line) {
        if (refusals.size() <= Short.MAX_VALUE) refusals.add(new Problem("other", message, file.file, line));
        call(out.u1(Code.SIPUSH).u2(refusals.size() - 1), "Guard", "refuse", "(I)V");
    }

    private void call(Bytes out, String owner, String name, String descriptor) {
        out.u1(Code.INVOKESTATIC).u2(pool.addMethod(GUEST + owner, name, descriptor));
    }
}
