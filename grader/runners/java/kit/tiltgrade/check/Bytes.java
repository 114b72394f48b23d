package tiltgrade.check;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Big-endian output, as class files have it. */
final class Bytes extends ByteArrayOutputStream {

    Bytes u1(int value) {
        // Not with write(), which takes a lock for each byte.
        if (count == buf.length) buf = Arrays.copyOf(buf, 2 * count);
        buf[count++] = (byte) value;
        return this;
    }

    Bytes u2(int value) {
        return u1(value >> 8).u1(value);
    }

    Bytes u4(int value) {
        return u2(value >> 16).u2(value);
    }

    Bytes append(Bytes other) {
        write(other.buf, 0, other.count);
        return this;
    }

    Bytes attribute(int name, Bytes content) {
        return u2(name).u4(content.size()).append(content);
    }

    void set2(int position, int value) {
        buf[position] = (byte) (value >> 8);
        buf[position + 1] = (byte) value;
    }
}
