package tiltgrade.check;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A class file, read as far as the checks need (JVM specification, chapter 4). JDK 17 has no API for it. */
final class ClassFile {

    record Attribute(int nameIndex, String name, ByteBuffer bytes) {
        ByteBuffer content() {
            return bytes.duplicate();
        }
    }

    /** A field or a method. */
    record Declared(long heading, String name, String descriptor, List<Attribute> attributes) {
        /** Null unless it is a method with a body. */
        Attribute code() {
            return named(attributes, "Code");
        }
    }

    final ConstantPool pool;
    final String name;
    final String file;
    final boolean isInterface;
    /** The superclass comes first. */
    final List<String> supertypes = new ArrayList<>();
    final List<Declared> fields;
    final List<Declared> methods;
    /** For each dynamic call: the index of its bootstrap method, then those of its arguments. */
    final List<int[]> bootstraps = new ArrayList<>();
    private final ByteBuffer in;
    private final int poolEnd;
    private final int methodsStart;
    private final int methodsEnd;

    ClassFile(byte[] bytes, String file) {
        this.file = file;
        in = ByteBuffer.wrap(bytes).position(8);
        pool = new ConstantPool(in);
        poolEnd = in.position();
        isInterface = (in.getChar() & Modifier.INTERFACE) != 0;
        name = pool.className(in.getChar());
        supertypes.add(pool.className(in.getChar()));
        for (int left = in.getChar(); left > 0; left--) supertypes.add(pool.className(in.getChar()));
        fields = readDeclared();
        methodsStart = in.position();
        methods = readDeclared();
        methodsEnd = in.position();
        Attribute table = named(readAttributes(in), "BootstrapMethods");
        if (table != null) readBootstraps(table.content());
    }

    /** Null unless this class itself declares it. */
    Declared find(String name, String descriptor) {
        for (Declared member : descriptor.startsWith("(") ? methods : fields) {
            if (member.name().equals(name) && member.descriptor().equals(descriptor)) return member;
        }
        return null;
    }

    /** The class with each method's Code attribute replaced. */
    byte[] write(Function<Declared, Bytes> codeOf) {
        Bytes table = new Bytes().u2(methods.size());
        for (Declared method : methods) {
            table
                .u2((int) (method.heading() >> 32))
                .u4((int) method.heading())
                .u2(method.attributes().size());
            for (Attribute attribute : method.attributes()) {
                table.attribute(
                    attribute.nameIndex(),
                    attribute == method.code() ? codeOf.apply(method) : copy(attribute)
                );
            }
        }
        Bytes out = new Bytes();
        out.write(in.array(), 0, 8);
        pool.writeTo(out);
        out.write(in.array(), poolEnd, methodsStart - poolEnd);
        out.append(table).write(in.array(), methodsEnd, in.limit() - methodsEnd);
        return out.toByteArray();
    }

    List<Attribute> readAttributes(ByteBuffer from) {
        List<Attribute> attributes = new ArrayList<>();
        for (int left = from.getChar(); left > 0; left--) {
            int nameIndex = from.getChar();
            attributes.add(new Attribute(nameIndex, pool.text(nameIndex), take(from, from.getInt())));
        }
        return attributes;
    }

    static ByteBuffer take(ByteBuffer from, int length) {
        ByteBuffer taken = from.slice(from.position(), length);
        from.position(from.position() + length);
        return taken;
    }

    static Attribute named(List<Attribute> attributes, String name) {
        for (Attribute attribute : attributes) {
            if (attribute.name().equals(name)) return attribute;
        }
        return null;
    }

    private static Bytes copy(Attribute attribute) {
        Bytes copy = new Bytes();
        copy.write(attribute.bytes().array(), attribute.bytes().arrayOffset(), attribute.bytes().limit());
        return copy;
    }

    private List<Declared> readDeclared() {
        List<Declared> members = new ArrayList<>();
        for (int left = in.getChar(); left > 0; left--) {
            long access = in.getChar();
            long name = in.getChar();
            int descriptor = in.getChar();
            long heading = (access << 32) | (name << 16) | descriptor;
            members.add(new Declared(heading, pool.text((int) name), pool.text(descriptor), readAttributes(in)));
        }
        return members;
    }

    private void readBootstraps(ByteBuffer table) {
        for (int left = table.getChar(); left > 0; left--) {
            int method = table.getChar();
            int[] indices = new int[1 + table.getChar()];
            indices[0] = method;
            for (int at = 1; at < indices.length; at++) indices[at] = table.getChar();
            bootstraps.add(indices);
        }
    }
}
