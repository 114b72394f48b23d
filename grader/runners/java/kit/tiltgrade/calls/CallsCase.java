package tiltgrade.calls;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tiltgrade.run.Case;

/**
 * The calls of one case. A function's has one, of a method with no name.
 *
 * @param numbers the class that its numbers get where a parameter does not say, as a {@code T} does not. It is one for
 *     the whole case, because an Integer cannot be compared with a Double
 */
record CallsCase(List<Call> steps, Class<?> numbers) implements Case {
    /** {@code on} names the object. */
    record Call(String on, String method, List<?> args) {}

    @Override
    public int calls() {
        return steps.size();
    }

    static CallsCase read(Map<?, ?> json) {
        List<Call> steps = new ArrayList<>();
        for (Object each : json.get("calls") instanceof List<?> calls ? calls : List.of(json)) {
            Map<?, ?> call = (Map<?, ?>) each;
            steps.add(
                new Call(
                    Objects.toString(call.get("on"), ""),
                    Objects.toString(call.get("method"), ""),
                    (List<?>) call.get("args")
                )
            );
        }
        return new CallsCase(steps, widest(json, Integer.class));
    }

    private static Class<?> widest(Object json, Class<?> soFar) {
        if (json instanceof Double) return Double.class;
        if (json instanceof Long whole && whole != whole.intValue() && soFar == Integer.class) return Long.class;
        if (json instanceof Map<?, ?> fields) return widest(fields.values(), soFar);
        if (json instanceof Collection<?> items) {
            for (Object item : items) soFar = widest(item, soFar);
        }
        return soFar;
    }
}
