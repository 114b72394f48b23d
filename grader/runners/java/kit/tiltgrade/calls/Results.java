package tiltgrade.calls;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tiltgrade.common.Json;

/** Writes what a submission returned as JSON, within the limits of typescript/encode.ts. It may run the submission's code. */
final class Results {

    /** In characters of JSON, for one value. */
    private static final int LONGEST = 200_000;
    private static final int DEEPEST = 200;

    private final StringBuilder out = new StringBuilder();
    private final ClassLoader submission;
    private boolean isTooLarge;

    private Results(ClassLoader submission) {
        this.submission = submission;
    }

    static Json.Raw encode(Object value, ClassLoader submission) throws IllegalAccessException {
        Results results = new Results(submission);
        results.write(value, 0);
        boolean fits = !results.isTooLarge && results.out.length() <= LONGEST;
        return fits ? new Json.Raw(results.out.toString()) : described("something too large, or that contains itself");
    }

    static List<Json.Raw> encodeAll(List<Object> values, ClassLoader submission) throws IllegalAccessException {
        List<Json.Raw> encoded = new ArrayList<>();
        for (Object value : values) encoded.add(encode(value, submission));
        return encoded;
    }

    static boolean isNull(Json.Raw encoded) {
        return "null".contentEquals(encoded.text());
    }

    private void write(Object value, int depth) throws IllegalAccessException {
        isTooLarge |= depth > DEEPEST || out.length() > LONGEST;
        if (isTooLarge) return;
        if (value == null || value instanceof Boolean) out.append(value);
        else if (value instanceof Number number) writeNumber(number);
        else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) writeText(
            textOf(value)
        );
        else if (value instanceof Optional<?> optional) write(optional.orElse(null), depth + 1);
        else if (value instanceof Map<?, ?> map) writeFields(map, depth + 1);
        else if (value instanceof Iterable<?> items) writeItems(items.iterator(), depth + 1);
        else if (value.getClass().isArray()) writeItems(itemsOf(value), depth + 1);
        else if (value.getClass().getClassLoader() == submission && !value.getClass().isHidden()) writeFields(
            fieldsOf(value),
            depth + 1
        );
        else Json.write(out, described(value.getClass().isHidden() ? "a function" : "a " + value.getClass().getName()));
    }

    /** A Number may be the submission's own, so its text is never copied. */
    private void writeNumber(Number number) {
        double value = number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
        if (!Double.isFinite(value)) Json.write(out, described(Double.toString(value)));
        else if (value == (long) value) out.append((long) value);
        else out.append(value);
    }

    private void writeText(String text) {
        isTooLarge |= text.length() > LONGEST;
        if (!isTooLarge) Json.write(out, text);
    }

    private void writeItems(Iterator<?> items, int depth) throws IllegalAccessException {
        out.append('[');
        for (String comma = ""; !isTooLarge && items.hasNext(); comma = ",") {
            out.append(comma);
            write(items.next(), depth);
        }
        out.append(']');
    }

    private void writeFields(Map<?, ?> fields, int depth) throws IllegalAccessException {
        String comma = "";
        out.append('{');
        for (var field : fields.entrySet()) {
            if (isTooLarge) return;
            out.append(comma);
            writeText(textOf(field.getKey()));
            out.append(':');
            write(field.getValue(), depth);
            comma = ",";
        }
        out.append('}');
    }

    private static String textOf(Object value) {
        return value instanceof Enum<?> constant ? constant.name() : String.valueOf((Object) String.valueOf(value));
    }

    private static Iterator<?> itemsOf(Object array) {
        return IntStream.range(0, Array.getLength(array))
            .mapToObj(at -> Array.get(array, at))
            .iterator();
    }

    private static Map<String, Object> fieldsOf(Object object) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : Types.fieldsOf(object.getClass())) fields.put(field.getName(), field.get(object));
        return fields;
    }

    static Json.Raw described(String words) {
        return Json.object("$notJson", words);
    }
}
