package tiltgrade.compile;

import java.util.regex.Matcher;
import tiltgrade.Binding;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;
import tiltgrade.compile.Javac.Fault;

/** The compiler's message, or a better one where it is known to mislead. */
final class Explanation {

    private final Binding binding;

    Explanation(Binding binding) {
        this.binding = binding;
    }

    Problem of(Fault fault, String kind) {
        Source source = fault.source();
        if (fault.code().equals(Javac.CRASHED)) return new Problem(
            kind,
            Message.of("java.compiler-failed", "error", fault.message())
        );
        if (source == null) return new Problem(kind, Message.verbatim(fault.message()));
        int lineStart = source.code().lastIndexOf('\n', fault.position()) + 1;
        Problem conflict = conflict(source, lineStart, fault.position() + 2);
        return conflict != null
            ? conflict
            : new Problem(kind, binding.compileError(fault.message()), source.path, source.lineAt(fault.position()));
    }

    /** The compiler notices a missing brace only in the next method, or at the end of the file. */
    Problem ofBraces(Fault fault, Member member) {
        Source source = fault.source();
        Problem conflict = conflict(source, member.start(), member.end());
        if (conflict != null) return conflict;
        if (fault.code().contains("unclosed")) return of(fault, "syntax-error");

        Object name = member.name().isEmpty() ? Message.of("java.this-block") : member.name();
        if (fault.position() < member.end() - 1) {
            Problem problem = of(fault, "syntax-error");
            return problem.saying(Message.of("java.check-braces", "problem", problem.message(), "name", name));
        }
        boolean hasExtra = member.braces() == Member.Braces.ONE_TOO_MANY;
        Message message = Message.of(hasExtra ? "java.extra-brace" : "java.missing-brace", "name", name);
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
        Message message = Message.of("java.merge-conflict");
        return new Problem("syntax-error", message, source.path, source.lineAt(marker.start()));
    }
}
