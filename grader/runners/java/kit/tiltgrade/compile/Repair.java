package tiltgrade.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltgrade.Binding;
import tiltgrade.common.Build;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;
import tiltgrade.compile.Javac.Fault;
import tiltgrade.compile.Member.Braces;
import tiltgrade.compile.Member.Kind;
import tiltgrade.guest.DoesNotCompile;

/** One round of cutting out what did not compile: the body of a method if that is enough, else the declaration. */
final class Repair {

    private record Edit(Source source, int start, int end, String text) {}

    private static final String THROW = "throw " + DoesNotCompile.class.getName() + ".problem(";
    private static final Pattern MISSING_SYMBOL = Pattern.compile("; symbol: \\w+ ([^\\s(;]+)");

    private final Build build;
    private final Binding binding;
    private final Explanation explanation;
    private final List<Edit> edits = new ArrayList<>();

    Repair(Build build, Binding binding) {
        this.binding = binding;
        explanation = new Explanation(binding);
        this.build = build;
    }

    void cutOut(Javac.Attempt attempt) {
        if (!attempt.parsed()) {
            // The errors after the first are mostly its echoes.
            cutSyntaxError(attempt.faults().get(0));
        } else {
            for (Fault fault : attempt.faults()) dropIfIdle(fault);
            // Without those, the other errors may be gone.
            if (edits.isEmpty()) attempt.faults().forEach(fault -> cut(fault, memberAt(fault), causeOf(fault)));
        }
        edits.sort(Comparator.comparingInt(Edit::start).reversed());
        for (Edit edit : edits) edit.source().replace(edit.start(), edit.end(), edit.text());
    }

    /** An import or an annotation that an IDE added does nothing when the code runs, so its error costs nothing. */
    private void dropIfIdle(Fault fault) {
        Member member = memberAt(fault);
        if (member == null) return;
        if (member.kind() == Kind.IMPORT) {
            Problem problem = explanation.of(fault, "compile-error");
            if (!edit(fault.source(), member.start(), member.end(), "")) return;
            build.removed.putIfAbsent(member.name(), problem);
            build.warnings.add(
                problem.as("ignored-import").saying(Message.of("java.ignored-import", "error", fault.message()))
            );
            return;
        }
        String code = fault.source().code();
        int sign = code.lastIndexOf('@', fault.position());
        if (sign < 0 || !fault.code().matches(".*(cant\\.resolve|doesnt\\.exist).*")) return;
        Matcher annotation = Outline.ANNOTATION.matcher(code).region(sign, code.length());
        if (annotation.lookingAt() && fault.position() < annotation.end()) edit(
            fault.source(),
            sign,
            annotation.end(),
            " "
        );
    }

    private void cutSyntaxError(Fault fault) {
        if (build.unclosed == null && fault.code().contains("unclosed")) build.unclosed = explanation.of(
            fault,
            "syntax-error"
        );
        Member unbalanced = fault.source() == null ? null : Member.firstUnbalanced(fault.source().outline());
        if (unbalanced == null || fault.position() < unbalanced.start()) {
            cut(fault, memberAt(fault), explanation.of(fault, "syntax-error"));
        } else if (unbalanced.kind() == Kind.TYPE && !unbalanced.members().isEmpty()) {
            // Its last member took the brace that was meant to close it.
            Member last = unbalanced.members().get(unbalanced.members().size() - 1);
            if (!wasCut(fault.source(), last)) cutBody(fault.source(), last, explanation.ofBraces(fault, last));
            edit(fault.source(), unbalanced.end(), unbalanced.end(), "\n}");
        } else {
            cutBody(fault.source(), unbalanced, explanation.ofBraces(fault, unbalanced));
        }
    }

    private void cut(Fault fault, Member member, Problem problem) {
        if (member == null) build.fatal = build.problems.get(build.record(problem));
        else if (fault.position() < member.body()) remove(fault.source(), member, problem);
        else cutBody(fault.source(), member, problem);
    }

    private void cutBody(Source source, Member member, Problem problem) {
        boolean hasBody = member.kind() == Kind.METHOD || member.kind() == Kind.INITIALISER;
        if (!hasBody || wasCut(source, member)) {
            remove(source, member, problem);
        } else if (isFree(source, member.body(), member.end())) {
            edit(source, member.body(), member.end(), standIn(source, member, build.record(problem)));
        }
    }

    private static boolean wasCut(Source source, Member member) {
        return (
            member.braces() == Braces.BALANCED && source.text().substring(member.body(), member.end()).contains(THROW)
        );
    }

    private String standIn(Source source, Member member, int problem) {
        if (member.kind() == Kind.INITIALISER) return "{ if (true) " + THROW + problem + "); }";
        if (binding.isDispensable(member.name(), source.code())) {
            boolean isVoid = source.code().substring(member.start(), member.body()).contains("void");
            return "{ if (false) " + THROW + problem + "); return" + (isVoid ? "" : " false") + "; }";
        }
        return "{ " + THROW + problem + "); }";
    }

    private void remove(Source source, Member member, Problem problem) {
        if (!edit(source, member.start(), member.end(), "")) return;
        build.record(problem);
        build.removed.putIfAbsent(member.name(), problem);
    }

    /** Code that uses what was cut out is not at fault itself. */
    private Problem causeOf(Fault fault) {
        Matcher symbol = MISSING_SYMBOL.matcher(fault.message());
        Problem cause = symbol.find() ? build.removed.get(symbol.group(1)) : null;
        return cause == null ? explanation.of(fault, "compile-error") : cause;
    }

    private boolean edit(Source source, int start, int end, String text) {
        return isFree(source, start, end) && edits.add(new Edit(source, start, end, text));
    }

    private boolean isFree(Source source, int start, int end) {
        return edits.stream().noneMatch(edit -> edit.source() == source && edit.start() < end && start < edit.end());
    }

    private Member memberAt(Fault fault) {
        return fault.source() == null ? null : Member.at(fault.source().outline(), fault.position());
    }
}
