package tiltgrade.compile;

/** Blanks comments and literals, so that a brace or a word in one is not taken for code. Positions are kept. */
final class Mask {

    private Mask() {}

    static String of(String text) {
        char[] code = text.toCharArray();
        for (int at = 0; at < code.length; ) {
            int end = code[at] == '/' || code[at] == '"' || code[at] == '\'' ? endOfHidden(text, at) : at;
            if (end == at) at++;
            // The opening quote stays, to show that something stands there.
            else if (code[at] != '/') at++;
            for (; at < end; at++) {
                if (code[at] != '\n') code[at] = ' ';
            }
        }
        return new String(code);
    }

    private static int endOfHidden(String text, int at) {
        if (text.startsWith("//", at)) return after(text, "\n", at);
        if (text.startsWith("/*", at)) return after(text, "*/", at + 2);
        if (text.charAt(at) == '/') return at;
        return endOfLiteral(text, at, text.startsWith("\"\"\"", at) ? "\"\"\"" : text.substring(at, at + 1));
    }

    private static int after(String text, String mark, int from) {
        int found = text.indexOf(mark, from);
        return found < 0 ? text.length() : found + mark.length();
    }

    private static int endOfLiteral(String text, int start, String quote) {
        for (int at = start + quote.length(); at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
            if (text.startsWith(quote, at)) return at + quote.length();
            if (text.charAt(at) == '\n' && quote.length() == 1) return at;
        }
        return text.length();
    }
}
