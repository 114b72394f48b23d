package tiltgrade.calls;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Fits a number, a text or a truth value to a class. Each method gives null where it does not fit. */
final class Scalars {

    private Scalars() {}

    static Argument fit(Object json, Class<?> type) {
        if (json instanceof Number number) return number(number, type);
        if (json instanceof String text) return text(text, type);
        return type == boolean.class || type == Boolean.class ? Argument.of(json, json.toString()) : null;
    }

    private static Argument number(Number number, Class<?> type) {
        if (type == double.class || type == Double.class) return Argument.of(
            number.doubleValue(),
            Double.toString(number.doubleValue())
        );
        if (type == float.class || type == Float.class) return Argument.of(
            number.floatValue(),
            number.floatValue() + "f"
        );
        if (type == BigDecimal.class) return Argument.of(
            new BigDecimal(number.toString()),
            "new java.math.BigDecimal(\"" + number + "\")"
        );
        if (!(number instanceof Long boxed)) return null;
        long whole = boxed;
        if (type == long.class || type == Long.class) return Argument.of(whole, whole + "L");
        if (type == BigInteger.class) return Argument.of(
            BigInteger.valueOf(whole),
            "java.math.BigInteger.valueOf(" + whole + "L)"
        );
        if ((type == int.class || type == Integer.class) && whole == (int) whole) return Argument.of(
            (int) whole,
            "" + whole
        );
        if ((type == short.class || type == Short.class) && whole == (short) whole) return Argument.of(
            (short) whole,
            "(short) " + whole
        );
        if ((type == byte.class || type == Byte.class) && whole == (byte) whole) return Argument.of(
            (byte) whole,
            "(byte) " + whole
        );
        return null;
    }

    private static Argument text(String text, Class<?> type) {
        if (type == String.class) return new Argument(() -> text, () -> quoted(text, '"'));
        if (type == char[].class) return new Argument(text::toCharArray, () -> quoted(text, '"') + ".toCharArray()");
        if (type == StringBuilder.class) return new Argument(
            () -> new StringBuilder(text),
            () -> "new StringBuilder(" + quoted(text, '"') + ")"
        );
        boolean isLetter = (type == char.class || type == Character.class) && text.length() == 1;
        return isLetter ? Argument.of(text.charAt(0), quoted(text, '\'')) : null;
    }

    /** The compiler reads a Unicode escape before anything else, so a line end has to be written in another way. */
    private static String quoted(String text, char quote) {
        StringBuilder out = new StringBuilder().append(quote);
        for (char letter : text.toCharArray()) {
            int named = "\n\r\t\\".indexOf(letter);
            if (named >= 0 || letter == quote) out.append('\\').append(named >= 0 ? "nrt\\".charAt(named) : quote);
            else if (letter >= ' ' && letter <= '~') out.append(letter);
            else out.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        }
        return out.append(quote).toString();
    }
}
