package tiltgrade.calls;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Fits the JSON values of one case to the types that a submission declares. A method gives null where one does not fit. */
final class Arguments {

    /** A parameter gets the first of these that it can hold. No other class of the JDK is ever made. */
    private static final List<Class<?>> COLLECTIONS = List.of(
        ArrayList.class,
        LinkedList.class,
        LinkedHashSet.class,
        TreeSet.class,
        ArrayDeque.class,
        PriorityQueue.class,
        Stack.class
    );
    private static final List<Class<?>> MAPS = List.of(LinkedHashMap.class, TreeMap.class, Hashtable.class);
    private static final Argument NULL = Argument.of(null, "null");

    private final Class<?> subject;
    private final Class<?> numbers;
    /** What a superclass's or a record's type variables have been set to. */
    private final Map<Type, Type> bound = new HashMap<>();
    /** The class of the values that each free type variable was given: Object where they differ. */
    private final Map<Type, Class<?>> seen = new HashMap<>();

    Arguments(Class<?> subject, Class<?> numbers) {
        this.subject = subject;
        this.numbers = numbers;
        bindSupertypes(subject);
    }

    /** With {@code isSpread}, the last arguments are the items of a parameter that is written with three dots. */
    List<Argument> forCall(Executable target, List<?> args, boolean isSpread) {
        Type[] parameters = target.getGenericParameterTypes();
        int last = parameters.length - 1;
        if (isSpread ? !target.isVarArgs() || args.size() < last : args.size() != parameters.length) return null;
        return fitAll(args, at -> isSpread && at >= last ? componentOf(parameters[last]) : parameters[at]);
    }

    /** What follows the name of the class in a declaration, such as {@code <Integer>}. */
    String typeArguments() {
        StringJoiner names = new StringJoiner(", ", "<", ">").setEmptyValue("");
        for (TypeVariable<?> variable : subject.getTypeParameters()) {
            Class<?> type = seen.getOrDefault(variable, Object.class);
            if (!Types.erasure(variable).isAssignableFrom(type)) return "";
            names.add(Types.nameOf(type));
        }
        return names.toString();
    }

    private Argument fit(Object json, Type declared) {
        Type type = resolve(declared);
        Class<?> raw = Types.erasure(type);
        if (raw == Optional.class) return optional(json, type);
        if (json == null) return raw.isPrimitive() ? null : NULL;
        Class<?> natural = naturalClassOf(json);
        if (type instanceof TypeVariable) seen.merge(type, natural, (one, other) -> one == other ? one : Object.class);
        if (json instanceof List<?> items) return raw.isArray()
            ? array(items, componentOf(type))
            : collection(items, type, raw);
        if (json instanceof Map<?, ?> fields) return isOwn(raw) ? object(fields, type, raw) : map(fields, type, raw);
        if (json instanceof String name && raw.isEnum() && isOwn(raw)) return constant(name, raw);
        return Scalars.fit(json, raw.isAssignableFrom(natural) ? natural : raw);
    }

    private List<Argument> fitAll(List<?> items, Function<Integer, Type> typeAt) {
        List<Argument> fitted = new ArrayList<>(items.size());
        for (Object item : items) {
            Argument argument = fit(item, typeAt.apply(fitted.size()));
            if (argument == null) return null;
            fitted.add(argument);
        }
        return fitted;
    }

    private Argument optional(Object json, Type type) {
        if (json == null) return Argument.of(Optional.empty(), "Optional.empty()");
        Argument inner = fit(json, argumentOf(type, 0));
        return inner == null
            ? null
            : new Argument(() -> Optional.of(inner.maker().make()), () -> "Optional.of(" + inner.source().get() + ")");
    }

    private Argument array(List<?> json, Type component) {
        List<Argument> items = fitAll(json, at -> component);
        if (items == null) return null;
        Class<?> erased = Types.erasure(resolve(component));
        Class<?> given = seen.getOrDefault(resolve(component), erased);
        Class<?> type = erased.isAssignableFrom(given) ? given : erased;
        return new Argument(
            () -> Types.arrayOf(type, Argument.makeAll(items)),
            () -> "new " + Types.nameOf(type) + "[] {" + Argument.sourceOfAll(items) + "}"
        );
    }

    @SuppressWarnings("unchecked")
    private Argument collection(List<?> json, Type type, Class<?> raw) {
        Class<?> made = firstThatFits(COLLECTIONS, raw);
        List<Argument> items = made == null ? null : fitAll(json, at -> argumentOf(type, 0));
        if (items == null) return null;
        return new Argument(
            () -> {
                Collection<Object> collection = (Collection<Object>) made.getConstructor().newInstance();
                collection.addAll(Argument.makeAll(items));
                return collection;
            },
            () -> {
                // A lone null would be taken for the array of all the items.
                String list =
                    json.size() == 1 && json.get(0) == null
                        ? "Collections.singletonList(null)"
                        : "Arrays.asList(" + Argument.sourceOfAll(items) + ")";
                if (made == Stack.class) return "new Stack() {{ addAll(" + list + "); }}";
                return "new " + made.getSimpleName() + "<>(" + (items.isEmpty() ? "" : list) + ")";
            }
        );
    }

    @SuppressWarnings("unchecked")
    private Argument map(Map<?, ?> json, Type type, Class<?> raw) {
        Class<?> made = firstThatFits(MAPS, raw);
        List<Argument> values = made == null ? null : fitAll(new ArrayList<>(json.values()), at -> argumentOf(type, 1));
        if (values == null) return null;
        List<Argument> keys = new ArrayList<>();
        for (Object name : json.keySet()) keys.add(key((String) name, argumentOf(type, 0)));
        if (keys.contains(null)) return null;
        return new Argument(
            () -> {
                Map<Object, Object> map = (Map<Object, Object>) made.getConstructor().newInstance();
                for (int at = 0; at < keys.size(); at++) map.put(
                    keys.get(at).maker().make(),
                    values.get(at).maker().make()
                );
                return map;
            },
            () -> {
                StringJoiner puts = new StringJoiner(" ", " {{ ", " }}").setEmptyValue("");
                for (int at = 0; at < keys.size(); at++) puts.add(
                    "put(" + Argument.sourceOfAll(List.of(keys.get(at), values.get(at))) + ");"
                );
                return "new " + made.getSimpleName() + "()" + puts;
            }
        );
    }

    /** JSON has only texts for keys, so one may stand for a number. */
    private Argument key(String name, Type type) {
        Argument asText = fit(name, type);
        return asText != null || !name.matches("-?\\d{1,18}") ? asText : fit(Long.valueOf(name), type);
    }

    private static Argument constant(String name, Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (!field.isEnumConstant() || !field.getName().equals(name)) continue;
            field.setAccessible(true);
            return new Argument(() -> field.get(null), () -> Types.nameOf(type) + "." + name);
        }
        return null;
    }

    /** A record or a plain class: through a constructor that takes its fields in their order, or else one field at a time. */
    private Argument object(Map<?, ?> json, Type type, Class<?> raw) {
        bind(type);
        List<Field> fields = Types.fieldsOf(raw);
        List<String> names = fields.stream().map(Field::getName).toList();
        if (!names.containsAll(json.keySet())) return null;
        List<Argument> values = fitAll(names.stream().map(json::get).toList(), at -> fields.get(at).getGenericType());
        if (values == null) return null;
        String start = "new " + Types.nameOf(raw) + (raw.getTypeParameters().length > 0 ? "<>(" : "(");
        Constructor<?> whole = constructorOf(raw, fields.stream().map(Field::getType).toArray());
        if (whole != null) return new Argument(
            () -> whole.newInstance(Argument.makeAll(values).toArray()),
            () -> start + Argument.sourceOfAll(values) + ")"
        );
        Constructor<?> empty = constructorOf(raw, new Object[0]);
        if (empty == null) return null;
        return new Argument(
            () -> {
                Object object = empty.newInstance();
                for (int at = 0; at < fields.size(); at++) fields.get(at).set(object, values.get(at).maker().make());
                return object;
            },
            () -> {
                StringJoiner sets = new StringJoiner(" ", start + ") {{ ", " }}");
                for (int at = 0; at < names.size(); at++) sets.add(
                    names.get(at) + " = " + values.get(at).source().get() + ";"
                );
                return sets.toString();
            }
        );
    }

    private static Constructor<?> constructorOf(Class<?> type, Object[] parameters) {
        for (Executable each : Overloads.constructors(type)) {
            if (Arrays.equals(each.getParameterTypes(), parameters)) return (Constructor<?>) each;
        }
        return null;
    }

    private Class<?> naturalClassOf(Object json) {
        if (json instanceof Number) return numbers;
        return json instanceof List ? List.class : json instanceof Map ? Map.class : json.getClass();
    }

    private boolean isOwn(Class<?> type) {
        return !type.isArray() && type.getClassLoader() == subject.getClassLoader();
    }

    private static Class<?> firstThatFits(List<Class<?>> choices, Class<?> declared) {
        for (Class<?> choice : choices) {
            if (declared.isAssignableFrom(choice)) return choice;
        }
        return null;
    }

    private static Type componentOf(Type array) {
        return array instanceof GenericArrayType generic
            ? generic.getGenericComponentType()
            : Types.erasure(array).getComponentType();
    }

    private static Type argumentOf(Type type, int index) {
        Type[] arguments = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        return index < arguments.length ? arguments[index] : Object.class;
    }

    private Type resolve(Type type) {
        if (!(type instanceof WildcardType wildcard)) return bound.getOrDefault(type, type);
        return resolve(
            wildcard.getLowerBounds().length > 0 ? wildcard.getLowerBounds()[0] : wildcard.getUpperBounds()[0]
        );
    }

    private void bind(Type type) {
        TypeVariable<?>[] variables = Types.erasure(type).getTypeParameters();
        for (int at = 0; at < variables.length; at++) bound.put(variables[at], resolve(argumentOf(type, at)));
    }

    private void bindSupertypes(Class<?> type) {
        List<Type> parents = new ArrayList<>(List.of(type.getGenericInterfaces()));
        if (type.getGenericSuperclass() != null) parents.add(type.getGenericSuperclass());
        for (Type parent : parents) {
            bind(parent);
            if (isOwn(Types.erasure(parent))) bindSupertypes(Types.erasure(parent));
        }
    }
}
