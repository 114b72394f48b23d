package tiltgrade.check;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The constants of a class file (JVM specification, 4.4). Reading always gives them as the compiler wrote them. */
final class ConstantPool {

    static final int UTF8 = 1,
        LONG = 5,
        DOUBLE = 6,
        CLASS = 7,
        METHOD = 10,
        NAME_AND_TYPE = 12,
        METHOD_HANDLE = 15;
    /** The kind of a method handle that calls a static method. */
    static final int CALLS_STATIC = 6;
    /** The bytes after each tag. */
    private static final int[] SIZES = { -1, -1, -1, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, -1, -1, 3, 2, 4, 4, 2, 2 };

    private final ByteBuffer file;
    private final int[] offsets;
    private final String[] texts;
    private final int start;
    private final Bytes written = new Bytes();
    private final Map<String, Integer> added = new HashMap<>();
    private int count;

    ConstantPool(ByteBuffer file) {
        this.file = file;
        count = file.getChar();
        offsets = new int[count];
        texts = new String[count];
        start = file.position();
        for (int index = 1; index < count; index++) {
            offsets[index] = file.position();
            int tag = file.get();
            int size = tag == UTF8 ? file.getChar() : SIZES[tag];
            if (size < 0) throw new IllegalStateException("a class file holds the unknown constant " + tag);
            file.position(file.position() + size);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        written.write(file.array(), start, file.position() - start);
    }

    int tag(int index) {
        return file.get(offsets[index]);
    }

    String text(int index) {
        if (texts[index] != null) return texts[index];
        try {
            var stream = new ByteArrayInputStream(file.array(), offsets[index] + 1, file.limit());
            return (texts[index] = new DataInputStream(stream).readUTF());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    String className(int index) {
        return text(first(index));
    }

    Reference reference(int index) {
        int nameAndType = file.getChar(offsets[index] + 3);
        return new Reference(
            className(first(index)),
            text(first(nameAndType)),
            text(file.getChar(offsets[nameAndType] + 3))
        );
    }

    /** Of a dynamic call. For a lambda, it is the name of the method that the lambda becomes. */
    String dynamicName(int index) {
        return text(first(file.getChar(offsets[index] + 3)));
    }

    /** The index of the reference that a method handle stands for. */
    int target(int handle) {
        return file.getChar(offsets[handle] + 2);
    }

    int kind(int handle) {
        return file.get(offsets[handle] + 1);
    }

    /** The first of an entry's two-byte parts. Of a dynamic call, that is the number of its bootstrap method. */
    int first(int index) {
        return file.getChar(offsets[index] + 1);
    }

    /** Makes every use of a method handle go to another reference. */
    void redirect(int handle, int kind, int reference) {
        written.set2(offsets[handle] - start, (METHOD_HANDLE << 8) | kind);
        written.set2(offsets[handle] + 2 - start, reference);
    }

    /** A reference like this one, to the member of another name. */
    int addRenamed(int reference, String name) {
        int descriptor = file.getChar(offsets[file.getChar(offsets[reference] + 3)] + 3);
        return add(tag(reference), first(reference), add(NAME_AND_TYPE, addText(name), descriptor));
    }

    int addMethod(Reference method) {
        return addMethod(method.owner(), method.name(), method.descriptor());
    }

    int addMethod(String owner, String name, String descriptor) {
        String key = owner + "." + name + descriptor;
        if (!added.containsKey(key)) {
            added.put(key, add(METHOD, addClass(owner), add(NAME_AND_TYPE, addText(name), addText(descriptor))));
        }
        return added.get(key);
    }

    /** The classes that have substitutes are renamed on the way, in names and descriptors alike. */
    void writeTo(Bytes out) {
        if (count > Character.MAX_VALUE) throw new TooLarge();
        out.u2(count);
        ByteBuffer in = ByteBuffer.wrap(written.toByteArray());
        while (in.hasRemaining()) {
            int tag = in.get();
            byte[] content = new byte[tag == UTF8 ? in.getChar() : SIZES[tag]];
            in.get(content);
            out.u1(tag);
            if (tag == UTF8) {
                content = withSubstitutes(content);
                out.u2(content.length);
            }
            out.writeBytes(content);
        }
    }

    private static byte[] withSubstitutes(byte[] utf8) {
        String text = new String(utf8, StandardCharsets.ISO_8859_1);
        if (!text.contains("java/")) return utf8;
        for (var each : Substitutes.CLASSES.entrySet()) text = text.replace(each.getKey(), each.getValue());
        if (text.length() > Character.MAX_VALUE) throw new TooLarge();
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private int addClass(String name) {
        if (!added.containsKey(name)) added.put(name, add(CLASS, addText(name)));
        return added.get(name);
    }

    private int addText(String ascii) {
        written.u1(UTF8).u2(ascii.length());
        for (char letter : ascii.toCharArray()) written.u1(letter);
        return count++;
    }

    private int add(int tag, int... parts) {
        written.u1(tag);
        for (int part : parts) written.u2(part);
        return count++;
    }
}
