package tiltgrade.run;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Collectors;
import tiltgrade.common.Message;

/** The submission lacks a class or a method that a task needs. */
public final class Missing extends Exception {

    private static final long serialVersionUID = 1;

    /** The name of the declaration. */
    final String name;
    final transient Message message;

    public Missing(String name, Message message) {
        this.name = name;
        this.message = message;
    }

    /** The heading is written as in Java, such as {@code public int size()}. */
    public static Missing method(Class<?> owner, String name, String heading) {
        Method other = Arrays.stream(owner.getDeclaredMethods())
            .filter(method -> method.getName().equalsIgnoreCase(name) && heading.contains("("))
            .min(
                Comparator.comparing((Method method) -> !method.getName().equals(name)).thenComparing(Method::toString)
            )
            .orElse(null);
        if (other == null) {
            return new Missing(
                name,
                Message.of("java.lacks-method", "owner", owner.getSimpleName(), "heading", heading)
            );
        }
        boolean lacksStatic = heading.contains("static ") && !Modifier.isStatic(other.getModifiers());
        String difference = !other.getName().equals(name) ? "capitals" : lacksStatic ? "static" : "parameters";
        return new Missing(
            name,
            Message.of(
                "java.changed-heading",
                "name",
                other.getName(),
                "found",
                headingOf(other),
                "heading",
                heading,
                "difference",
                difference
            )
        );
    }

    private static String headingOf(Method method) {
        String parameters = Arrays.stream(method.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(Collectors.joining(", "));
        String modifiers = Modifier.toString(method.getModifiers() & Modifier.methodModifiers());
        return (
            modifiers +
            " " +
            method.getReturnType().getSimpleName() +
            " " +
            method.getName() +
            "(" +
            parameters +
            ")"
        ).strip();
    }

    public static Missing constructor(Class<?> owner, String heading) {
        String name = owner.getSimpleName();
        return new Missing(name, Message.of("java.lacks-constructor", "owner", name, "heading", heading));
    }

    public static Missing type(String name) {
        return new Missing(name, Message.of("java.lacks-class", "name", name));
    }
}
