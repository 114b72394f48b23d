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
        Problem conflict = conflict(source, lineStart(fault), fault.position() + 2);
        if (conflict != null) return conflict;
        Message message = kind.equals("syntax-error") ? lookalike(fault) : null;
        if (message == null) message = NewerJava.explain(fault);
        if (message == null) message = binding.compileError(fault.message());
        return new Problem(kind, message, source.path, source.lineAt(fault.position()));
    }

    private static int lineStart(Fault fault) {
        return (
            fault
                .source()
                .code()
                .lastIndexOf('\n', fault.position() - 1) + 1
        );
    }

    private static Message lookalike(Fault fault) {
        String code = fault.source().code();
        int end = code.indexOf('\n', lineStart(fault));
        return Lookalikes.explain(code.substring(lineStart(fault), end < 0 ? code.length() : end));
    }

    /** The compiler notices a missing brace only in the next method, or at the end of the file. */
    Problem ofBraces(Fault fault, Member member) {
        Source source = fault.source();
        Problem conflict = conflict(source, member.start(), member.end());
        if (conflict != null) return conflict;
        if (fault.code().contains("unclosed") || lookalike(fault) != null) return of(fault, "syntax-error");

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

    /** Whatever goes wrong between the markers of a merge conflict is told as that conflict. */
    private static Problem conflict(Source source, int start, int end) {
        int line = source.conflictAround(start);
        if (line > 0) return conflictAt(source, line);
        Matcher marker = Outline.CONFLICT_MARKER.matcher(source.code());
        return marker.find(start) && marker.start() < end ? conflictAt(source, source.lineAt(marker.start())) : null;
    }

    static Problem conflictAt(Source source, int line) {
        return new Problem("syntax-error", Message.of("java.merge-conflict"), source.path, line);
    }
}
