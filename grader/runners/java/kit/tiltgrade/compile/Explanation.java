package tiltgrade.compile;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltgrade.common.Problem;
import tiltgrade.compile.Javac.Fault;

/** The compiler's message, or a better one where it is known to mislead. */
final class Explanation {

    private static final Pattern IN_KIT = Pattern.compile(
        "(location: .*|access in )game2048\\.(Board|Tile|Side|Main)\\b"
    );

    private Explanation() {}

    static Problem of(Fault fault, String kind) {
        Source source = fault.source();
        if (source == null) return new Problem(kind, fault.message(), null, 0);
        String hint = IN_KIT.matcher(fault.message()).find()
            ? ". Board, Tile and Side are graded as the course gave them, so anything added to those files is not seen."
            : "";
        int lineStart = source.code().lastIndexOf('\n', fault.position()) + 1;
        Problem conflict = conflict(source, lineStart, fault.position() + 2);
        return conflict != null
            ? conflict
            : new Problem(kind, fault.message() + hint, source.path, source.lineAt(fault.position()));
    }

    /** The compiler notices a missing brace only in the next method, or at the end of the file. */
    static Problem ofBraces(Fault fault, Member member) {
        Source source = fault.source();
        Problem conflict = conflict(source, member.start(), member.end());
        if (conflict != null) return conflict;
        if (fault.code().contains("unclosed")) return of(fault, "syntax-error");

        String name = member.name().isEmpty() ? "this block" : member.name();
        if (fault.position() < member.end() - 1) {
            Problem problem = of(fault, "syntax-error");
            return problem.saying(problem.message() + ". Check that the braces of " + name + " match.");
        }
        String message =
            member.braces() == Member.Braces.ONE_TOO_MANY
                ? "There is one closing brace too many in or after " + name + "."
                : "A closing brace is missing in or after " + name + ".";
        return new Problem(
            "syntax-error",
            message,
            source.path,
            source.lineAt(Math.min(member.body(), member.end() - 1))
        );
    }

    private static Problem conflict(Source source, int start, int end) {
        Matcher marker = Outline.CONFLICT_MARKER.matcher(source.code());
        if (!marker.find(start) || marker.start() >= end) return null;
        String message =
            "Git left this marker of a merge conflict. Keep one version of the code, and delete the markers.";
        return new Problem("syntax-error", message, source.path, source.lineAt(marker.start()));
    }
}
