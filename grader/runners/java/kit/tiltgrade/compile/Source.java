package tiltgrade.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One file of a submission. Edits never add or remove a line, so the compiler's line numbers stay the student's. */
public final class Source {

    private static final Pattern PACKAGE = Pattern.compile("\\A\\s*+package\\s++([\\w.]++)\\s*+;");
    private static final Pattern CONFLICT = Pattern.compile("(?m)^<{7}(?!<)|^>{7}(?!>)");

    final String path;
    /** It comes with the exercise, and is not the student's. */
    final boolean isGiven;
    private String text;
    private String code;
    private List<Member> outline;
    /** The first and the last line of each merge conflict, as the file was handed in. */
    private final List<int[]> conflicts = new ArrayList<>();

    public Source(String path, String text, boolean isGiven) {
        this.path = path;
        this.isGiven = isGiven;
        this.text = text;
        if (text.contains("<<<<<<<")) findConflicts();
    }

    private void findConflicts() {
        int first = 0;
        for (Matcher marker = CONFLICT.matcher(code()); marker.find(); ) {
            int line = lineAt(marker.start());
            if (first > 0 && marker.group().startsWith(">")) conflicts.add(new int[] { first, line });
            first = marker.group().startsWith("<") ? line : 0;
        }
    }

    /** The first line of the merge conflict that a position lies in, or 0. */
    int conflictAround(int position) {
        int line = conflicts.isEmpty() ? 0 : lineAt(position);
        for (int[] conflict : conflicts) {
            if (conflict[0] <= line && line <= conflict[1]) return conflict[0];
        }
        return 0;
    }

    /** The first line of a merge conflict that holds a method of this name, or 0. */
    public int conflictIn(String method) {
        return conflicts.isEmpty() ? 0 : conflictIn(outline(), method);
    }

    private int conflictIn(List<Member> members, String method) {
        for (Member member : members) {
            boolean isWanted = member.kind() == Member.Kind.METHOD && member.name().equals(method);
            int line = isWanted ? conflictAround(member.body()) : conflictIn(member.members(), method);
            if (line > 0) return line;
        }
        return 0;
    }

    String text() {
        return text;
    }

    /** The text with spaces in place of comments and of what is between quotes. */
    public String code() {
        if (code == null) code = Mask.of(text);
        return code;
    }

    List<Member> outline() {
        if (outline == null) outline = Outline.of(code());
        return outline;
    }

    private void setText(String edited) {
        text = edited;
        code = null;
        outline = null;
    }

    /** The code of each method's body, braces included, by its name. With a class's name, only of that class. */
    public List<Map.Entry<String, String>> methodBodies(String className) {
        List<Map.Entry<String, String>> bodies = new ArrayList<>();
        addBodies(outline(), className, className == null, bodies);
        return bodies;
    }

    private void addBodies(
        List<Member> members,
        String className,
        boolean isWanted,
        List<Map.Entry<String, String>> bodies
    ) {
        for (Member member : members) {
            if (isWanted && member.kind() == Member.Kind.METHOD) {
                bodies.add(Map.entry(member.name(), code().substring(member.body(), member.end())));
            }
            addBodies(member.members(), className, className == null || member.name().equals(className), bodies);
        }
    }

    int lineAt(int position) {
        int line = 1;
        for (int at = text.indexOf('\n'); at >= 0 && at < position; at = text.indexOf('\n', at + 1)) line++;
        return line;
    }

    void replace(int start, int end, String replacement) {
        setText(text.substring(0, start) + replacement + "\n".repeat(lineAt(end) - lineAt(start)) + text.substring(end));
    }

    /** Empty where the file names none. */
    String packageName() {
        Matcher declared = PACKAGE.matcher(code());
        return declared.find() ? declared.group(1) : "";
    }

    /** An IDE changes the package line when it is shown another root folder, which says nothing about the work. */
    void renamePackage(String from, String to) {
        if (from.isEmpty()) {
            if (packageName().isEmpty()) replace(0, 0, "package " + to + "; ");
            return;
        }
        Matcher declared = PACKAGE.matcher(code());
        if (to.isEmpty()) {
            if (declared.find() && declared.group(1).equals(from)) replace(declared.start(), declared.end(), "");
            return;
        }
        String keyword = "\\b((?:package|import|import\\s+static)\\s+)";
        // Where only folders were put in front, they are in front of the other packages too.
        setText(
            from.endsWith("." + to)
                ? text.replaceAll(keyword + Pattern.quote(from.substring(0, from.length() - to.length())), "$1")
                : text.replaceAll(keyword + Pattern.quote(from) + "\\b", "$1" + to)
        );
    }
}
