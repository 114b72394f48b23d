package tiltgrade.check;

import java.nio.ByteBuffer;
import java.util.List;

/** The body of a method (JVM specification, 4.7.3 and chapter 6). A position in it is a {@code pc}. */
final class Code {

    static final int NOP = 0x00,
        ACONST_NULL = 0x01,
        SIPUSH = 0x11,
        LDC = 0x12,
        LDC_W = 0x13,
        DUP = 0x59,
        IINC = 0x84;
    static final int IFEQ = 0x99,
        JSR = 0xa8,
        TABLESWITCH = 0xaa,
        LOOKUPSWITCH = 0xab,
        GETSTATIC = 0xb2;
    static final int INVOKESPECIAL = 0xb7,
        INVOKESTATIC = 0xb8,
        INVOKEINTERFACE = 0xb9,
        INVOKEDYNAMIC = 0xba,
        NEW = 0xbb;
    static final int ATHROW = 0xbf,
        WIDE = 0xc4,
        IFNULL = 0xc6,
        IFNONNULL = 0xc7,
        GOTO_W = 0xc8;

    /** The length of each instruction by its opcode, sixteen to a group; 0 where it varies. */
    private static final String LENGTHS =
        "1111111111111111" +
        "2323322222111111" +
        "1111111111111111" +
        "1111112222211111" +
        "1111111111111111" +
        "1111111111111111" +
        "1111111111111111" +
        "1111111111111111" +
        "1111311111111111" +
        "1111111113333333" +
        "3333333332001111" +
        "1133333335532311" +
        "3311043355";

    final int maxStack;
    final int maxLocals;
    final ByteBuffer instructions;
    /** Eight bytes each: the start and end of what it covers, its own pc, and the class that it catches. */
    final ByteBuffer handlers;
    final List<ClassFile.Attribute> attributes;

    Code(ClassFile owner, ClassFile.Declared method) {
        ByteBuffer in = method.code().content();
        maxStack = in.getChar();
        maxLocals = in.getChar();
        instructions = ClassFile.take(in, in.getInt());
        handlers = ClassFile.take(in, 8 * in.getChar());
        attributes = owner.readAttributes(in);
    }

    int length() {
        return instructions.limit();
    }

    int opcode(int pc) {
        return instructions.get(pc) & 0xff;
    }

    /** The index of the constant that the instruction uses. */
    int constant(int pc) {
        return opcode(pc) == LDC ? opcode(pc + 1) : instructions.getChar(pc + 1);
    }

    boolean usesMember(int pc) {
        return opcode(pc) >= GETSTATIC && opcode(pc) <= INVOKEINTERFACE;
    }

    int next(int pc) {
        int table = (pc + 4) & ~3;
        return switch (opcode(pc)) {
            case TABLESWITCH -> table + 12 + 4 * (instructions.getInt(table + 8) - instructions.getInt(table + 4) + 1);
            case LOOKUPSWITCH -> table + 8 + 8 * instructions.getInt(table + 4);
            case WIDE -> pc + (opcode(pc + 1) == IINC ? 6 : 4);
            default -> pc + LENGTHS.charAt(opcode(pc)) - '0';
        };
    }

    /** Whether the instruction's jump is written in two bytes, and not in four. */
    boolean jumpsShort(int pc) {
        int opcode = opcode(pc);
        return (opcode >= IFEQ && opcode <= JSR) || opcode == IFNULL || opcode == IFNONNULL;
    }

    /** Where the instruction's jumps are written. */
    int[] jumps(int pc) {
        int opcode = opcode(pc);
        if (jumpsShort(pc) || opcode >= GOTO_W) return new int[] { pc + 1 };
        if (opcode != TABLESWITCH && opcode != LOOKUPSWITCH) return new int[0];
        int table = (pc + 4) & ~3;
        int stride = opcode == TABLESWITCH ? 4 : 8;
        int[] places = new int[1 + (next(pc) - table - 12 + stride - 4) / stride];
        places[0] = table;
        for (int at = 1; at < places.length; at++) places[at] = table + 12 + stride * (at - 1);
        return places;
    }

    int target(int pc, int jump) {
        return pc + (jumpsShort(pc) ? instructions.getShort(jump) : instructions.getInt(jump));
    }

    boolean jumpsBack(int pc) {
        for (int jump : jumps(pc)) {
            if (target(pc, jump) <= pc) return true;
        }
        return false;
    }

    boolean startsHandler(int pc) {
        for (int at = 4; at < handlers.limit(); at += 8) {
            if (handlers.getChar(at) == pc) return true;
        }
        return false;
    }

    /** For each pc, the line that begins there, or 0. */
    int[] lineStarts() {
        int[] starts = new int[length()];
        ClassFile.Attribute attribute = ClassFile.named(attributes, "LineNumberTable");
        if (attribute == null) return starts;
        ByteBuffer table = attribute.bytes();
        for (int at = 2; at < table.limit(); at += 4) starts[table.getChar(at)] = table.getChar(at + 2);
        return starts;
    }

    /** 0 if it is not known. */
    int line(int pc) {
        ClassFile.Attribute attribute = ClassFile.named(attributes, "LineNumberTable");
        if (attribute == null) return 0;
        ByteBuffer table = attribute.bytes();
        int best = -1;
        for (int at = 2; at < table.limit(); at += 4) {
            if (table.getChar(at) <= pc && (best < 0 || table.getChar(at) >= table.getChar(best))) best = at;
        }
        return best < 0 ? 0 : table.getChar(best + 2);
    }
}
