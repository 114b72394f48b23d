package tiltgrade.common;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a request as JSON.stringify writes it: with no white space. A number is a Long if it can be, else a Double. */
public final class JsonReader {

    private static final int MAX_DIGITS = 18;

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
        if (text.startsWith("null", start)) return null;
        return number(start);
    }

    private Object number(int start) {
        boolean isWhole = at - start <= MAX_DIGITS;
        for (int digit = start; digit < at && isWhole; digit++) isWhole = ".e".indexOf(text.charAt(digit)) < 0;
        if (isWhole) return Long.parseLong(text, start, at, 10);
        return Double.parseDouble(text.substring(start, at));
    }

    private Map<String, Object> object() {
        Map<String, Object> fields = new LinkedHashMap<>();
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
