package tiltgrade.common;

import java.util.LinkedHashMap;
import java.util.Map;

/** Something to tell a person, as a code with its values. The grader's catalogues have the sentences. */
public record Message(String code, Map<String, Object> values) implements Json.Writable {
    private static final String VERBATIM = "java.verbatim";
    private static final int MAX_TEXT = 2000;

    /** From names and values in turn. A value is a text, a whole number or another message. */
    public static Message of(String code, Object... fields) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int at = 0; at < fields.length; at += 2) {
            Object value = fields[at + 1];
            boolean isLong = value instanceof String text && text.length() > MAX_TEXT;
            values.put((String) fields[at], isLong ? ((String) value).substring(0, MAX_TEXT) : value);
        }
        return new Message(code, values);
    }

    /** Words that are not the grader's own: those of the compiler, or of an exception. */
    public static Message verbatim(String text) {
        return of(VERBATIM, "text", text);
    }

    /** This message, in a form after which another sentence can follow. */
    public Message withFullStop() {
        String text = code.equals(VERBATIM) ? (String) values.get("text") : ".";
        return text.endsWith(".") ? this : verbatim(text + ".");
    }

    static Message read(Map<?, ?> json) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (json.get("values") instanceof Map<?, ?> fields) {
            fields.forEach((name, value) ->
                values.put((String) name, value instanceof Map<?, ?> inner ? read(inner) : value)
            );
        }
        return new Message((String) json.get("code"), values);
    }

    @Override
    public void writeTo(StringBuilder out) {
        Json.write(out, Json.object("code", code, "values", values.isEmpty() ? null : values));
    }
}
