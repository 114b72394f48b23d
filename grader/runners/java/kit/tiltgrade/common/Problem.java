package tiltgrade.common;

import java.util.Map;

/** An error or a warning, and its place. The file may be null, and the line is 0 where it is not known. */
public record Problem(String kind, Message message, String file, int line) implements Json.Writable {
    /** An exception of a given class, which knows the kind of error that it is and how to say so. */
    public interface Thrown {
        Problem problem();
    }

    /** One that has no place. */
    public Problem(String kind, Message message) {
        this(kind, message, null, 0);
    }

    static Problem read(Object json) {
        Map<?, ?> fields = (Map<?, ?>) json;
        int line = fields.get("line") instanceof Long number ? number.intValue() : 0;
        return new Problem((String) fields.get("kind"), Message.read(fields), (String) fields.get("file"), line);
    }

    public Problem saying(Message other) {
        return new Problem(kind, other, file, line);
    }

    public Problem as(String otherKind) {
        return new Problem(otherKind, message, file, line);
    }

    @Override
    public void writeTo(StringBuilder out) {
        Object values = message.values().isEmpty() ? null : message.values();
        Json.write(
            out,
            Json.object(
                "kind",
                kind,
                "code",
                message.code(),
                "values",
                values,
                "file",
                file,
                "line",
                line > 0 ? line : null
            )
        );
    }
}
