package tiltgrade.common;

import java.util.Map;

/** An error or a warning, and its place. The file may be null, and the line is 0 where it is not known. */
public record Problem(String kind, String message, String file, int line) {
    private static final int MAX_MESSAGE = 2000;

    public Problem {
        if (message.length() > MAX_MESSAGE) message = message.substring(0, MAX_MESSAGE);
    }

    static Problem read(Object json) {
        Map<?, ?> fields = (Map<?, ?>) json;
        int line = fields.get("line") instanceof Long number ? number.intValue() : 0;
        return new Problem(
            (String) fields.get("kind"),
            (String) fields.get("message"),
            (String) fields.get("file"),
            line
        );
    }

    public Problem saying(String other) {
        return new Problem(kind, other, file, line);
    }

    public Problem as(String otherKind) {
        return new Problem(otherKind, message, file, line);
    }

    Json.Raw toJson() {
        return Json.object("kind", kind, "message", message, "file", file, "line", line > 0 ? line : null);
    }
}
