package tiltgrade.calls;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Small questions about declared types. */
final class Types {

    private Types() {}

    static Class<?> erasure(Type type) {
        if (type instanceof ParameterizedType generic) return (Class<?>) generic.getRawType();
        if (type instanceof GenericArrayType array) return erasure(array.getGenericComponentType()).arrayType();
        if (type instanceof TypeVariable<?> variable) return erasure(variable.getBounds()[0]);
        if (type instanceof WildcardType wildcard) return erasure(wildcard.getUpperBounds()[0]);
        return (Class<?>) type;
    }

    /** The name by which a test in the submission's package, which imports {@code java.util}, knows a class. */
    static String nameOf(Class<?> type) {
        if (type.isArray()) return nameOf(type.getComponentType()) + "[]";
        if (type.isMemberClass()) return nameOf(type.getEnclosingClass()) + "." + type.getSimpleName();
        boolean isKnown =
            !type.getName().startsWith("java.") || List.of("java.lang", "java.util").contains(type.getPackageName());
        return isKnown ? type.getSimpleName() : type.getName();
    }

    /** Such as {@code get(List<String>, int)}. */
    static String headingOf(String name, Executable target) {
        StringJoiner parameters = new StringJoiner(", ", name + "(", ")");
        for (Type each : target.getGenericParameterTypes())
            parameters.add(each.getTypeName().replaceAll("\\w+[.$](?=\\w)", ""));
        return parameters.toString();
    }

    static Object arrayOf(Class<?> component, List<Object> items) {
        Object array = Array.newInstance(component, items.size());
        for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
        return array;
    }

    /** The fields that hold the state of an object of the submission's, those of its superclasses first. */
    static List<Field> fieldsOf(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        List<Field> fields =
            parent != null && parent.getClassLoader() == type.getClassLoader() ? fieldsOf(parent) : new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            field.setAccessible(true);
            fields.add(field);
        }
        return fields;
    }
}
