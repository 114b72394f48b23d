package tiltgrade.common;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a request as JSON.stringify writes it: with no white space, and here with whole numbers only. */
public final class JsonReader {

    private final String text;
    private int at;

    private JsonReader(String text) {
        this.text = text;
    }

    public static Map<?, ?> read(String line) {
        return (Map<?, ?>) new JsonReader(line).value();
    }

    private Object value() {
        if (skip('{')) return object();
        if (skip('[')) return array();
        if (text.charAt(at) == '"') return string();
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        if (text.startsWith("true", start)) return true;
        if (text.startsWith("false", start)) return false;
        return Long.parseLong(text, start, at, 10);
    }

    private Map<String, Object> object() {
        Map<String, Object> fields = new HashMap<>();
        while (!skip('}')) {
            String name = string();
            skip(':');
            fields.put(name, value());
            skip(',');
        }
        return fields;
    }

    private List<Object> array() {
        List<Object> items = new ArrayList<>();
        while (!skip(']')) {
            items.add(value());
            skip(',');
        }
        return items;
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        skip('"');
        while (!skip('"')) out.append(skip('\\') ? escaped() : text.charAt(at++));
        return out.toString();
    }

    private char escaped() {
        if (!skip('u')) return "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at++)));
        at += 4;
        return (char) Integer.parseInt(text, at - 4, at, 16);
    }

    private boolean skip(char wanted) {
        if (text.charAt(at) != wanted) return false;
        at++;
        return true;
    }
}
