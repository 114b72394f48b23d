package tiltgrade.calls;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tiltgrade.Setup;
import tiltgrade.calls.CallsCase.Call;
import tiltgrade.common.Json;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;
import tiltgrade.guest.Console;
import tiltgrade.guest.Guard;
import tiltgrade.run.Case;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/** Makes the calls of a case on one class, and writes what came of each. */
final class CallsSubject implements Subject {

    private static final String NEW = "new";
    private static final int MAX_MESSAGE = 600;
    private static final int MAX_SHOWN = 80;

    /** A method or constructor, and the arguments that a call has for it. */
    private record Choice(Executable target, List<Argument> arguments, boolean isSpread) {}

    private final Class<?> type;
    private final Context context;
    private final Setup.Task task;
    private final Map<String, List<Executable>> overloads = new HashMap<>();

    CallsSubject(Class<?> type, Context context) throws Missing {
        this.type = type;
        this.context = context;
        task = context.task();
        if (task.method() != null) named(task.method());
    }

    @Override
    public void run(Case asked, List<Json.Writable> outcomes) throws ReflectiveOperationException, Missing {
        CallsCase question = (CallsCase) asked;
        Arguments arguments = new Arguments(type, question.numbers());
        List<Object> written = new ArrayList<>();
        if (context.trace() != null) note(written, arguments);
        Map<String, Object> objects = new HashMap<>();
        for (Call call : question.steps()) {
            Guard.beginCall(task.steps());
            boolean isFunction = task.method() != null;
            // Only a constructor that threw leaves no object, and that call has already decided the case.
            if (!isFunction && !call.method().equals(NEW) && !objects.containsKey(call.on())) {
                outcomes.add(out -> out.append("{}"));
                continue;
            }
            Choice choice = choose(isFunction ? task.method() : call.method(), call.args(), arguments);
            if (context.trace() != null) written.add(sourceOf(choice));
            if (isFunction && !isStatic(choice)) objects.put(
                "",
                invoke(choose(NEW, List.of(), arguments), null, List.of())
            );
            Json.Raw outcome = make(choice, call.on(), objects);
            Subject.requireNotHalted();
            outcomes.add(out -> out.append(outcome.text()));
        }
    }

    /** The trace has one entry: the case as Java writes it, for the test to paste. It is complete only after the case. */
    private void note(List<Object> written, Arguments arguments) {
        Json.Writable entry = out ->
            Json.write(
                out,
                Json.object("name", Types.nameOf(type), "typeArguments", arguments.typeArguments(), "calls", written)
            );
        context.trace().clear();
        context.trace().add(entry);
    }

    private static Json.Raw sourceOf(Choice choice) {
        List<String> args = choice
            .arguments()
            .stream()
            .map(argument -> argument.source().get())
            .toList();
        return Json.object("args", args, "isStatic", isStatic(choice), "isVoid", isVoid(choice));
    }

    private Json.Raw make(Choice choice, String on, Map<String, Object> objects) throws ReflectiveOperationException {
        List<Object> values = Argument.makeAll(choice.arguments());
        Object returned = null;
        Json.Raw threw = null;
        try {
            returned = invoke(choice, objects.get(on), values);
            if (choice.target() instanceof Constructor) objects.put(on, returned);
        } catch (InvocationTargetException wrapped) {
            Throwable thrown = wrapped.getCause();
            boolean isGraders =
                Guard.halted() != null || thrown instanceof VirtualMachineError || thrown instanceof LinkageError;
            if (!task.catches() || isGraders) throw wrapped;
            threw = describe(thrown);
        }
        Subject.requireNotHalted();
        boolean hasValue = threw == null && !isVoid(choice);
        Json.Raw value = hasValue ? encode(returned, objects.get(on)) : null;
        return Json.object(
            "returned",
            value,
            "orUndefined",
            hasValue && Results.isNull(value) ? true : null,
            "threw",
            threw,
            "args",
            task.reportsArgs() ? Results.encodeAll(values, type.getClassLoader()) : null
        );
    }

    /** The fields of the student's own class are their business, so an object of it is never compared by them. */
    private Json.Raw encode(Object returned, Object self) throws IllegalAccessException {
        if (task.className() == null || !type.isInstance(returned)) return Results.encode(returned, type.getClassLoader());
        return Results.described(returned == self ? "the object itself" : "another object of its class");
    }

    private Json.Raw describe(Throwable thrown) {
        Problem place = context.placeOf(thrown.getStackTrace());
        String message = Objects.toString(Console.withoutAddresses(thrown.getMessage()), "");
        return Json.object(
            "name",
            thrown.getClass().getName().replaceAll(".*[.$]", ""),
            "message",
            message.substring(0, Math.min(message.length(), MAX_MESSAGE)),
            "file",
            place.file(),
            "line",
            place.line() > 0 ? place.line() : null
        );
    }

    private static Object invoke(Choice choice, Object self, List<Object> values) throws ReflectiveOperationException {
        Class<?>[] parameters = choice.target().getParameterTypes();
        Object[] args = Arrays.copyOf(values.toArray(), parameters.length);
        if (choice.isSpread()) {
            int last = parameters.length - 1;
            args[last] = Types.arrayOf(parameters[last].getComponentType(), values.subList(last, values.size()));
        }
        return choice.target() instanceof Method method
            ? method.invoke(self, args)
            : ((Constructor<?>) choice.target()).newInstance(args);
    }

    /** The first overload that can take these arguments. */
    private Choice choose(String name, List<?> args, Arguments arguments) throws Missing {
        for (boolean isSpread : new boolean[] { false, true }) {
            for (Executable target : named(name)) {
                List<Argument> fitted = arguments.forCall(target, args, isSpread);
                if (fitted != null) return new Choice(target, fitted, isSpread);
            }
        }
        StringBuilder json = new StringBuilder();
        Json.write(json, args);
        String shown =
            json.length() > MAX_SHOWN ? json.substring(1, MAX_SHOWN) + "..." : json.substring(1, json.length() - 1);
        String declared = name.equals(NEW) ? type.getSimpleName() : name;
        String call = (name.equals(NEW) ? "new " : "") + declared + "(" + shown + ")";
        throw new Missing(
            declared,
            Message.of("java.other-heading", "call", call, "heading", Types.headingOf(declared, named(name).get(0)))
        );
    }

    private List<Executable> named(String name) throws Missing {
        List<Executable> found = overloads.get(name);
        if (found == null) overloads.put(
            name,
            (found = name.equals(NEW) ? Overloads.constructors(type) : Overloads.methods(type, name))
        );
        if (!found.isEmpty()) return found;
        if (name.equals(NEW)) throw new Missing(
            type.getSimpleName(),
            Message.of("java.cannot-be-made", "name", type.getSimpleName())
        );
        throw Missing.method(type, name, name);
    }

    private static boolean isStatic(Choice choice) {
        return Modifier.isStatic(choice.target().getModifiers());
    }

    private static boolean isVoid(Choice choice) {
        return !(choice.target() instanceof Method method) || method.getReturnType() == void.class;
    }
}
