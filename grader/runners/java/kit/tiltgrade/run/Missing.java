package tiltgrade.run;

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
        return new Missing(name, Message.of("java.lacks-method", "owner", owner.getSimpleName(), "heading", heading));
    }

    public static Missing constructor(Class<?> owner, String heading) {
        String name = owner.getSimpleName();
        return new Missing(name, Message.of("java.lacks-constructor", "owner", name, "heading", heading));
    }

    public static Missing type(String name) {
        return new Missing(name, Message.of("java.lacks-class", "name", name));
    }
}
