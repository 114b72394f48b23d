package tiltgrade.exercise2048;

import game2048.Board;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import tiltgrade.run.Missing;

/** Finds the members of a submission's class, whatever their access and whichever of its classes declares them. */
final class Members {

    private Members() {}

    /** Null if there is none. */
    static Method method(Class<?> model, String name, Class<?>... parameters) {
        for (Class<?> type = model; type.getClassLoader() == model.getClassLoader(); type = type.getSuperclass()) {
            try {
                Method method = type.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException absent) {
                // It may be inherited.
            }
        }
        return null;
    }

    static Method required(Class<?> model, String heading, String name, Class<?>... parameters) throws Missing {
        Method method = method(model, name, parameters);
        if (method == null) throw Missing.method(model, name, heading);
        return method;
    }

    /** The field {@code board}, or else the first that holds a Board; null if there is none. */
    static Field board(Class<?> model) {
        Field found = null;
        for (Class<?> type = model; type.getClassLoader() == model.getClassLoader(); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isBetter = found == null || field.getName().equals("board");
                if (isBetter && Board.class.isAssignableFrom(field.getType())) found = field;
            }
        }
        if (found != null) found.setAccessible(true);
        return found;
    }
}
