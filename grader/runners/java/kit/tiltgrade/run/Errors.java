package tiltgrade.run;

import java.util.Arrays;
import java.util.List;
import tiltgrade.Setup;
import tiltgrade.check.Program;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;
import tiltgrade.guest.Console;
import tiltgrade.guest.Guard;

/** Says why a call did not return, and where in the student's own source. The kinds are those of case.ts. */
final class Errors {

    private static final Problem OUT_OF_MEMORY = new Problem("memory", Message.of("java.out-of-memory"));
    private static final Message TIMEOUT = Message.of("java.out-of-steps");
    private static final Message RECURSION = Message.of("java.too-deep");

    private final Program program;
    private final List<Problem> broken;
    private final Setup setup;
    private final Setup.Task task;

    Errors(Program program, List<Problem> broken, Setup setup, Setup.Task task) {
        this.program = program;
        this.broken = broken;
        this.setup = setup;
        this.task = task;
    }

    Problem explain(Throwable thrown) {
        Guard.caught(thrown);
        if (Guard.halted() != null) return explain(Guard.halted());
        if (thrown instanceof OutOfMemoryError) return OUT_OF_MEMORY;
        // Where the JVM's own stack ends differs from run to run, so no line is named.
        if (thrown instanceof StackOverflowError) return new Problem("recursion", RECURSION);
        // A student's own exception can override any of the methods called here, so they run on a budget too.
        Guard.beginCall(Guard.USUAL_STEPS);
        try {
            boolean isWrapped = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
            return describe(isWrapped ? thrown.getCause() : thrown);
        } catch (Throwable another) {
            Guard.caught(another);
            return new Problem("other", Message.of("java.threw", "name", thrown.getClass().getName()));
        }
    }

    private Problem explain(Guard.Halt halt) {
        StackTraceElement[] stack = halt.stack();
        return withOrigin(
            stack,
            switch (halt.reason()) {
                case OUT_OF_STEPS -> at(program, stack, "timeout", TIMEOUT);
                case TOO_DEEP -> at(program, stack, "recursion", RECURSION);
                case REFUSED -> program.refusals.get(halt.problem());
                case BROKEN -> halt.problem() >= 0 && halt.problem() < broken.size()
                    ? broken.get(halt.problem()).as("compile")
                    : at(program, stack, "other", Message.of("java.graders-class"));
            }
        );
    }

    private Problem describe(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        Problem problem = thrown instanceof Problem.Thrown known ? known.problem() : inItsOwnWords(thrown);
        StackTraceElement[] blamed = thrown instanceof Problem.Thrown ? fromCaller(stack) : stack;
        return withOrigin(stack, at(program, blamed, problem.kind(), problem.message()));
    }

    /** Without the skeleton's methods that only hand their arguments on, if the student's own code called them. */
    private StackTraceElement[] fromCaller(StackTraceElement[] stack) {
        for (int at = 0; at < stack.length; at++) {
            boolean isSubmitted = program.fileOf(stack[at].getClassName()) != null;
            boolean isGiven =
                stack[at].getClassName().equals(setup.entry()) && setup.binding().handsOn(stack[at].getMethodName());
            if (isSubmitted && !isGiven) return Arrays.copyOfRange(stack, at, stack.length);
        }
        return stack;
    }

    private Problem inItsOwnWords(Throwable thrown) {
        String message = Console.withoutAddresses(thrown.getMessage());
        String name = thrown.getClass().getName().replaceAll(".*[.$]", "");
        if (message == null) return new Problem("other", Message.verbatim(name));
        return new Problem(setup.binding().kindOf(thrown, message), Message.verbatim(name + ": " + message));
    }

    /** The innermost place of a stack that lies in the submission. */
    static Problem at(Program program, StackTraceElement[] stack, String kind, Message message) {
        for (StackTraceElement frame : stack) {
            String file = program.fileOf(frame.getClassName());
            if (file != null && frame.getLineNumber() > 0) return new Problem(
                kind,
                message,
                file,
                frame.getLineNumber()
            );
        }
        return new Problem(kind, message);
    }

    /** Says so when the fault lies in another task, which this one calls. */
    private Problem withOrigin(StackTraceElement[] stack, Problem problem) {
        for (StackTraceElement frame : stack) {
            String method = frame.getMethodName();
            if (
                method.equals(task.method()) || program.fileOf(frame.getClassName()) == null || !isTask(method)
            ) continue;
            return problem.saying(
                Message.of(
                    "java.comes-from",
                    "problem",
                    problem.message().withFullStop(),
                    "origin",
                    method,
                    "task",
                    task.name()
                )
            );
        }
        return problem;
    }

    private boolean isTask(String method) {
        for (Setup.Task each : setup.tasks()) {
            if (method.equals(each.method())) return true;
        }
        return false;
    }
}
