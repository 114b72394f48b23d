package tiltgrade.check;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Looks up the classes of the JDK and of the kit, without initialising any. */
final class Library {

    private static final Map<String, Class<?>> FOUND = new HashMap<>();
    private static final Map<String, Set<String>> DECLARED = new HashMap<>();

    private Library() {}

    /** Null if there is none. */
    static Class<?> find(String name) {
        try {
            if (!FOUND.containsKey(name)) {
                FOUND.put(name, Class.forName(name.replace('/', '.'), false, Library.class.getClassLoader()));
            }
            return FOUND.get(name);
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }

    /** The class from which {@code type} has a member, or null. A class that is not public counts as its heir. */
    static Class<?> declarer(Class<?> type, String name, String descriptor) {
        if (name.equals("<init>") || declaredIn(type).contains(name + descriptor)) return type;
        List<Class<?>> parents = new ArrayList<>(List.of(type.getInterfaces()));
        parents.add(type.isInterface() ? parents.size() : 0, type.isInterface() ? Object.class : type.getSuperclass());
        for (Class<?> parent : parents) {
            Class<?> found = parent == null ? null : declarer(parent, name, descriptor);
            if (found != null) return Modifier.isPublic(found.getModifiers()) ? found : type;
        }
        return null;
    }

    private static Set<String> declaredIn(Class<?> type) {
        Set<String> members = DECLARED.get(type.getName());
        if (members != null) return members;
        members = new HashSet<>();
        for (Field field : type.getDeclaredFields()) members.add(field.getName() + field.getType().descriptorString());
        for (Method method : type.getDeclaredMethods()) members.add(method.getName() + descriptorOf(method));
        DECLARED.put(type.getName(), members);
        return members;
    }

    private static String descriptorOf(Method method) {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : method.getParameterTypes()) text.append(parameter.descriptorString());
        return text.append(')').append(method.getReturnType().descriptorString()).toString();
    }
}
