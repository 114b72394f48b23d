package tiltgrade.calls;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the methods or constructors that a call could mean, the likeliest first, in an order that is the same on every run. */
final class Overloads {

    /** Where several fit, Java would choose the earliest of these for a literal. */
    private static final List<Class<?>> PREFERRED = List.of(
        int.class,
        long.class,
        double.class,
        boolean.class,
        String.class
    );
    private static final Comparator<Executable> LIKELIEST = Comparator.<Executable, Boolean>comparing(
        each -> !Modifier.isPublic(each.getModifiers())
    )
        .thenComparing(each -> each.getDeclaringClass().getClassLoader() == null)
        .thenComparing(Overloads::distance)
        .thenComparing(Executable::toString);

    private Overloads() {}

    /** Those of the submission whatever their access, and the public ones that it inherits. */
    static List<Executable> methods(Class<?> type, String name) {
        Set<Method> all = new HashSet<>(List.of(type.getMethods()));
        for (
            Class<?> each = type;
            each != null && each.getClassLoader() == type.getClassLoader();
            each = each.getSuperclass()
        ) {
            all.addAll(List.of(each.getDeclaredMethods()));
        }
        all.removeIf(method -> !method.getName().equals(name) || method.isSynthetic());
        return usable(all, type);
    }

    /** Empty for a class of which no object can be made. */
    static List<Executable> constructors(Class<?> type) {
        boolean needsOuter = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        if (needsOuter || type.isEnum() || Modifier.isAbstract(type.getModifiers())) return List.of();
        return usable(List.of(type.getDeclaredConstructors()), type);
    }

    private static List<Executable> usable(Collection<? extends Executable> found, Class<?> type) {
        List<Executable> sorted = new ArrayList<>(found);
        sorted.sort(LIKELIEST);
        for (Executable each : sorted) {
            if (each.getDeclaringClass().getClassLoader() == type.getClassLoader()) each.setAccessible(true);
        }
        return sorted;
    }

    private static int distance(Executable target) {
        int sum = 0;
        for (Class<?> type : target.getParameterTypes()) {
            sum += PREFERRED.contains(type)
                ? PREFERRED.indexOf(type)
                : PREFERRED.size() + (type == Object.class ? 1 : 0);
        }
        return sum;
    }
}
