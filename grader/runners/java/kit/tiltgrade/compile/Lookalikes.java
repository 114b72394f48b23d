package tiltgrade.compile;

import java.text.Normalizer;
import tiltgrade.common.Message;

/** Finds characters that look like Java's own, as a Chinese keyboard or a word processor writes them. */
final class Lookalikes {

    private static final String TYPOGRAPHIC =
        "\u3002\u3001\u201c\u201d\u2018\u2019\u3010\u3011\u300a\u300b\u2013\u2014\u2212";
    private static final String PLAIN = ".,\"\"''[]<>---";

    private Lookalikes() {}

    /** For a line of code that does not parse, without its comments and texts. Null if it holds none. */
    static Message explain(String line) {
        for (char letter : line.toCharArray()) {
            String found = String.valueOf(letter);
            boolean isFullWidth = letter >= '\uff01' && letter <= '\uff5e' && !Character.isJavaIdentifierPart(letter);
            int at = TYPOGRAPHIC.indexOf(letter);
            if (isFullWidth || at >= 0) {
                String plain =
                    at >= 0 ? PLAIN.substring(at, at + 1) : Normalizer.normalize(found, Normalizer.Form.NFKC);
                return Message.of("syntax.lookalike", "found", found, "plain", plain);
            }
            if (letter != ' ' && Character.isSpaceChar(letter)) return Message.of("java.odd-space");
        }
        return null;
    }
}
