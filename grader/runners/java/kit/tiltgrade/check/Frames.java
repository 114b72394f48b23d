package tiltgrade.check;

import java.nio.ByteBuffer;

/** Moves the frames of a StackMapTable (JVM specification, 4.7.4), against which the JVM verifies the spliced code. */
final class Frames {

    private static final int ONE_ITEM = 64,
        ONE_ITEM_EXTENDED = 247,
        SAME_EXTENDED = 251,
        FULL = 255;
    private static final int OBJECT = 7,
        UNINITIALISED = 8;

    private final ByteBuffer in;
    private final int[] landing;
    private final int[] moved;
    private final Bytes out = new Bytes();

    Frames(ByteBuffer in, int[] landing, int[] moved) {
        this.in = in;
        this.landing = landing;
        this.moved = moved;
    }

    Bytes move() {
        out.u2(in.getChar());
        for (int pc = -1, previous = -1; in.hasRemaining(); previous = landing[pc]) {
            int read = in.get() & 0xff;
            // A short form holds its distance in its type, where the new distance may not fit.
            int type = read < ONE_ITEM ? SAME_EXTENDED : read < ONE_ITEM_EXTENDED ? ONE_ITEM_EXTENDED : read;
            pc += 1 + (read == type ? in.getChar() : read % ONE_ITEM);
            out.u1(type).u2(landing[pc] - previous - 1);
            if (type == FULL) {
                copyList();
                copyList();
            } else {
                copyItems(type == ONE_ITEM_EXTENDED ? 1 : type - SAME_EXTENDED);
            }
        }
        return out;
    }

    private void copyList() {
        int count = in.getChar();
        out.u2(count);
        copyItems(count);
    }

    private void copyItems(int count) {
        for (int left = count; left > 0; left--) {
            int tag = in.get();
            out.u1(tag);
            if (tag == OBJECT) out.u2(in.getChar());
            if (tag == UNINITIALISED) out.u2(moved[in.getChar()]);
        }
    }
}
