package tiltgrade.calls;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** A JSON value that fits a parameter: how to make it, which may run the submission's code, and how Java writes it. */
record Argument(Maker maker, Supplier<String> source) {
    interface Maker {
        Object make() throws ReflectiveOperationException;
    }

    static Argument of(Object value, String source) {
        return new Argument(() -> value, () -> source);
    }

    static List<Object> makeAll(List<Argument> arguments) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>(arguments.size());
        for (Argument argument : arguments) values.add(argument.maker.make());
        return values;
    }

    static String sourceOfAll(List<Argument> arguments) {
        StringJoiner all = new StringJoiner(", ");
        for (Argument argument : arguments) all.add(argument.source.get());
        return all.toString();
    }
}
