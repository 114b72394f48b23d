package tiltgrade.exercise2048;

import java.lang.reflect.Constructor;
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

    /** Null if there is none. */
    static Constructor<?> constructor(Class<?> model, Class<?>... parameters) {
        try {
            Constructor<?> constructor = model.getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    /** The given field of the board, or else the first that holds a Board; null if there is none. */
    static Field board(Class<?> model, Class<?> boardClass) {
        Field found = null;
        for (Class<?> type = model; type.getClassLoader() == model.getClassLoader(); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isBetter = found == null || GivenCode.BOARD_FIELDS.contains(field.getName());
                if (isBetter && boardClass.isAssignableFrom(field.getType())) found = field;
            }
        }
        if (found != null) found.setAccessible(true);
        return found;
    }
}
