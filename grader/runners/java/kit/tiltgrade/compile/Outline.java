package tiltgrade.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltgrade.compile.Member.Braces;
import tiltgrade.compile.Member.Kind;

/**
 * Splits a file into its declarations, even where it does not parse; the compiler's own tree is not to be trusted then.
 * A word such as {@code public} cannot stand inside a method, so it shows where the next member starts.
 */
final class Outline {

    static final Pattern ANNOTATION = Pattern.compile("@(?!interface\\b)[\\w.]++(\\s*+\\([^()]*+\\))?");
    static final Pattern CONFLICT_MARKER = Pattern.compile("(<{7}|={7}|>{7}|\\|{7}).*");
    private static final String WORD = "[\\p{L}_$][\\p{L}\\p{N}_$]*+";
    private static final String LEADING = "(public|protected|private|static)\\b";
    private static final Pattern MODIFIER = Pattern.compile(
        LEADING + "|(final|abstract|synchronized|default|import)\\b"
    );
    private static final Pattern NEXT_MEMBER = Pattern.compile("\\b" + LEADING);
    private static final Pattern HEADING_END = Pattern.compile("[{};=]|\\b(" + LEADING + "|import\\b)|<{7}|>{7}");
    private static final Pattern TYPE = Pattern.compile("\\b(class|interface|record|enum)\\s++(" + WORD + ")");
    private static final Pattern CALLED = Pattern.compile("(?<![\\w$])(" + WORD + ")\\s*+\\(");
    private static final Pattern LAST_WORD = Pattern.compile("(?<![\\w$])(" + WORD + ")[\\s\\[\\]]*+$");
    private static final Pattern STATEMENT = Pattern.compile("(if|else|for|while|do|switch|try|catch|finally)\\b");
    private static final Pattern ANONYMOUS = Pattern.compile("\\bnew\\s++[\\w.]++\\s*+[<(].*\\)\\s*+$", Pattern.DOTALL);
    private static final Pattern AFTER_TYPE = Pattern.compile(
        "[\\s;]*+(\\z|[^{};=]*?\\b(class|interface|record|enum)\\s)"
    );

    private final String code;
    private int at;

    private Outline(String code) {
        this.code = code;
    }

    static List<Member> of(String code) {
        return new Outline(code).members(0);
    }

    /** Reads up to the brace that closes the enclosing type, or to the end of the file. */
    private List<Member> members(int depth) {
        List<Member> members = new ArrayList<>();
        while (skipBlanks()) {
            if (code.charAt(at) != '}') members.add(member(depth));
            else if (depth > 1 || (depth == 1 && sees(AFTER_TYPE, at + 1) != null)) break;
            else blameStrayBrace(members);
        }
        return members;
    }

    /** A method that closes early spills its last statements into the class, and they go back to it. */
    private void blameStrayBrace(List<Member> members) {
        int last = members.size() - 1;
        while (last >= 0 && members.get(last).kind() != Kind.METHOD) last--;
        if (last < 0) {
            members.add(plain(Kind.OTHER, "", at, at + 1));
        } else {
            members.set(last, members.get(last).reaching(at));
            members.subList(last + 1, members.size()).clear();
        }
        at++;
    }

    private Member member(int depth) {
        int start = at;
        if (skip(CONFLICT_MARKER)) return plain(Kind.OTHER, "", start, at);
        while ((skip(ANNOTATION) || skip(MODIFIER)) && skipBlanks()) continue;
        int afterModifiers = at;
        Matcher end = HEADING_END.matcher(code);
        at = end.find(at) ? end.start() : code.length();
        String heading = code.substring(afterModifiers, at);

        if (code.startsWith("{", at)) return withBody(heading, start, depth);
        if (code.startsWith("=", at) && sees(CONFLICT_MARKER, at) == null) skipCode(';');
        else if (code.startsWith(";", at) || at == start) at++;
        if (code.startsWith("import", start)) return plain(Kind.IMPORT, found(LAST_WORD, heading), start, at);
        return plain(Kind.OTHER, found(heading.contains("(") ? CALLED : LAST_WORD, heading), start, at);
    }

    private Member withBody(String heading, int start, int depth) {
        int body = at++;
        Matcher type = TYPE.matcher(heading);
        if (type.find()) {
            List<Member> members = members(depth + 1);
            Braces braces = at < code.length() ? Braces.BALANCED : Braces.UNCLOSED;
            at = Math.min(at + 1, code.length());
            return new Member(Kind.TYPE, type.group(2), start, body, at, braces, members);
        }
        Braces braces = skipCode('}') ? Braces.BALANCED : Braces.UNCLOSED;
        String name = STATEMENT.matcher(heading).lookingAt() ? "" : found(CALLED, heading);
        Kind kind = heading.isBlank() ? Kind.INITIALISER : name.isEmpty() ? Kind.OTHER : Kind.METHOD;
        return new Member(kind, name, start, body, at, braces, List.of());
    }

    /** Skips past {@code closing} at this depth. False if the next member or the end of the type comes first. */
    private boolean skipCode(char closing) {
        int depth = 0;
        int localClassDepth = -1;
        for (int statement = at; at < code.length(); at++) {
            char letter = code.charAt(at);
            if (depth == 0 && (letter == closing || letter == '}')) {
                if (letter == closing) at++;
                return letter == closing;
            }
            if (localClassDepth < 0 && (letter == 'p' || letter == 's') && sees(NEXT_MEMBER, at) != null) return false;
            if (letter == '{' && localClassDepth < 0 && opensClass(code.substring(statement, at))) localClassDepth =
                depth;
            if (letter == '{') depth++;
            if (letter == '}' && --depth == localClassDepth) localClassDepth = -1;
            if (letter == '{' || letter == '}' || letter == ';') statement = at + 1;
        }
        return false;
    }

    private static boolean opensClass(String statement) {
        return TYPE.matcher(statement).find() || ANONYMOUS.matcher(statement).find();
    }

    /** False at the end of the file. */
    private boolean skipBlanks() {
        while (at < code.length() && (Character.isWhitespace(code.charAt(at)) || code.charAt(at) == ';')) at++;
        return at < code.length();
    }

    private boolean skip(Pattern pattern) {
        Matcher seen = sees(pattern, at);
        if (seen != null) at = seen.end();
        return seen != null;
    }

    private Matcher sees(Pattern pattern, int position) {
        Matcher matcher = pattern.matcher(code).region(position, code.length()).useTransparentBounds(true);
        return matcher.lookingAt() ? matcher : null;
    }

    private static String found(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? matcher.group(1) : "";
    }

    private static Member plain(Kind kind, String name, int start, int end) {
        return new Member(kind, name, start, end, end, Braces.BALANCED, List.of());
    }
}
