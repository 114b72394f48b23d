package tiltgrade.check;

import java.nio.ByteBuffer;

/** Puts instructions in front of a method's own, and moves everything that refers to a position. */
final class Splicer {

    /** The constant of a method to call: as a static one, or else in the way that the original was called. */
    record Call(int constant, boolean isStatic) {}

    /** What is put in front leaves the stack as it was, but for the arguments that are added to a constructor's. */
    private static final int EXTRA_STACK = 3;

    private final Code code;
    private final Bytes body = new Bytes();
    /** For each old pc: where a jump to it now lands, and where the instruction itself now is. */
    private final int[] landing;
    private final int[] moved;

    /** {@code onEntry} is covered by no handler. If one could catch its error, a halted method would get to run on. */
    Splicer(Code code, Bytes onEntry) {
        this.code = code;
        body.append(onEntry);
        landing = new int[code.length() + 1];
        moved = new int[code.length()];
    }

    /** Called for each instruction in order. {@code instead}, unless it is null, is made in place of its own call. */
    void copy(int pc, Bytes inFront, Call instead) {
        landing[pc] = body.size();
        body.append(inFront);
        // The table of a switch is aligned, so instructions move only by multiples of four.
        while ((body.size() - pc) % 4 != 0) body.u1(Code.NOP);
        moved[pc] = body.size();
        if (instead != null && instead.isStatic()) {
            body.u1(Code.INVOKESTATIC).u2(instead.constant());
            while (body.size() - moved[pc] < code.next(pc) - pc) body.u1(Code.NOP);
            return;
        }
        body.write(code.instructions.array(), code.instructions.arrayOffset() + pc, code.next(pc) - pc);
        if (instead != null) body.set2(moved[pc] + 1, instead.constant());
    }

    /** The content of the new Code attribute. */
    Bytes finish() {
        landing[code.length()] = body.size();
        if (body.size() > Character.MAX_VALUE) throw new TooLarge();
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            for (int jump : code.jumps(pc)) moveJump(pc, jump);
        }
        Bytes out = new Bytes()
            .u2(code.maxStack + EXTRA_STACK)
            .u2(code.maxLocals)
            .u4(body.size())
            .append(body);
        out.u2(code.handlers.limit() / 8);
        for (int at = 0; at < code.handlers.limit(); at += 2) {
            out.u2(at % 8 == 6 ? code.handlers.getChar(at) : landing[code.handlers.getChar(at)]);
        }
        return appendAttributes(out);
    }

    private void moveJump(int pc, int jump) {
        int distance = landing[code.target(pc, jump)] - moved[pc];
        int place = moved[pc] + jump - pc;
        if (code.jumpsShort(pc)) {
            if (distance != (short) distance) throw new TooLarge();
            body.set2(place, distance);
        } else {
            body.set2(place, distance >> 16);
            body.set2(place + 2, distance);
        }
    }

    private Bytes appendAttributes(Bytes out) {
        Bytes kept = new Bytes();
        int count = 0;
        for (ClassFile.Attribute attribute : code.attributes) {
            Bytes content = switch (attribute.name()) {
                case "LineNumberTable" -> lines(attribute.content());
                // With the names of variables, the JVM says which one was null.
                case "LocalVariableTable" -> variables(attribute.content());
                case "StackMapTable" -> new Frames(attribute.content(), landing, moved).move();
                default -> null;
            };
            if (content == null) continue;
            kept.attribute(attribute.nameIndex(), content);
            count++;
        }
        return out.u2(count).append(kept);
    }

    private Bytes lines(ByteBuffer in) {
        Bytes out = new Bytes().u2(in.getChar());
        while (in.hasRemaining()) {
            int start = in.getChar();
            out.u2(start == 0 ? 0 : landing[start]).u2(in.getChar());
        }
        return out;
    }

    private Bytes variables(ByteBuffer in) {
        Bytes out = new Bytes().u2(in.getChar());
        while (in.hasRemaining()) {
            int start = in.getChar();
            out.u2(landing[start])
                .u2(landing[start + in.getChar()] - landing[start])
                .u4(in.getInt())
                .u2(in.getChar());
        }
        return out;
    }
}
