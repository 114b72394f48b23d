package tiltgrade.common;

import java.util.List;
import java.util.Map;

/** Writes JSON. The JDK has no library for it, and the kit may use nothing else. */
public final class Json {

    /** Text that is JSON already. */
    public record Raw(CharSequence text) {}

    /** A value that writes itself. */
    public interface Writable {
        void writeTo(StringBuilder out);
    }

    private Json() {}

    /** From names and values in turn. A null value is left out. */
    public static Raw object(Object... fields) {
        StringBuilder out = new StringBuilder("{");
        for (int at = 0; at < fields.length; at += 2) {
            if (fields[at + 1] == null) continue;
            if (out.length() > 1) out.append(',');
            write(out.append('"').append(fields[at]).append("\":"), fields[at + 1]);
        }
        return new Raw(out.append('}').toString());
    }

    /** The classes come before the interfaces, which take longer to ask about. */
    public static void write(StringBuilder out, Object value) {
        if (value instanceof Raw raw) out.append(raw.text());
        else if (value instanceof int[] numbers) writeNumbers(out, numbers);
        else if (value == null || value instanceof Number || value instanceof Boolean) out.append(value);
        else if (value instanceof Object[] items) writeItems(out, items);
        else if (value instanceof Writable writable) writable.writeTo(out);
        else if (value instanceof List<?> items) writeItems(out, items.toArray());
        else if (value instanceof Map<?, ?> fields) writeFields(out, fields);
        else writeText(out, value.toString());
    }

    private static void writeNumbers(StringBuilder out, int[] numbers) {
        out.append('[');
        for (int at = 0; at < numbers.length; at++) {
            if (at > 0) out.append(',');
            // Most numbers have one digit, and a character is appended several times as fast as a number.
            if (numbers[at] >= 0 && numbers[at] <= 9) out.append((char) ('0' + numbers[at]));
            else out.append(numbers[at]);
        }
        out.append(']');
    }

    private static void writeFields(StringBuilder out, Map<?, ?> fields) {
        String comma = "";
        out.append('{');
        for (var field : fields.entrySet()) {
            writeText(out.append(comma), (String) field.getKey());
            write(out.append(':'), field.getValue());
            comma = ",";
        }
        out.append('}');
    }

    private static void writeItems(StringBuilder out, Object[] items) {
        out.append('[');
        for (int at = 0; at < items.length; at++) {
            if (at > 0) out.append(',');
            write(out, items[at]);
        }
        out.append(']');
    }

    /** Only ASCII is written, so no character can be taken for the end of the line. */
    private static void writeText(StringBuilder out, String text) {
        out.append('"');
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') out.append(letter);
            else out.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        }
        out.append('"');
    }
}
