package tiltgrade.check;

import java.util.List;
import java.util.Map;
import tiltgrade.guest.Logging;
import tiltgrade.guest.StandIns;
import tiltgrade.guest.Tasks;
import tiltgrade.guest.Time;

/** What runs in place of the parts of the JDK that would differ from run to run, or outlive one, or use other threads. */
final class Substitutes {

    /** Classes that are replaced wherever a class file names them. No other class of the JDK takes or returns one. */
    static final Map<String, String> CLASSES = Map.of(
        "java/lang/ThreadLocal",
        "tiltgrade/guest/Holder",
        "java/security/SecureRandom",
        "tiltgrade/guest/Dice",
        "java/util/concurrent/ThreadLocalRandom",
        "tiltgrade/guest/Dice",
        "java/util/WeakHashMap",
        "java/util/HashMap"
    );

    /** Methods that are replaced by another of the same class. So is {@code thenApplyAsync} by {@code thenApply}. */
    private static final Map<String, String> TWINS = Map.of(
        "allocateDirect",
        "allocate",
        "freeMemory",
        "maxMemory",
        "totalMemory",
        "maxMemory",
        "parallel",
        "sequential",
        "parallelSetAll",
        "setAll",
        "parallelSort",
        "sort",
        "parallelStream",
        "stream"
    );

    /** Constructors that would read the clock, and the methods of {@link StandIns} that give them arguments instead. */
    private static final Map<String, List<Reference>> ARGUMENTS = Map.of(
        "java/util/Random",
        List.of(supplier("seed", "J")),
        "java/util/SplittableRandom",
        List.of(supplier("seed", "J")),
        "java/util/Date",
        List.of(supplier("System_currentTimeMillis", "J")),
        "java/util/GregorianCalendar",
        List.of(supplier("year", "I"), supplier("month", "I"), supplier("day", "I"))
    );

    private Substitutes() {}

    /** The name of the method to call on the same object or class, or null. */
    static String twin(Class<?> declarer, Reference member) {
        String name = member.name();
        String twin = name.endsWith("Async") ? name.substring(0, name.length() - "Async".length()) : TWINS.get(name);
        return twin != null && Library.declarer(declarer, twin, member.descriptor()) != null ? twin : null;
    }

    /** Empty for any other member. */
    static List<Reference> argumentsFor(Reference member) {
        boolean isBare = member.name().equals("<init>") && member.descriptor().equals("()V");
        return isBare ? ARGUMENTS.getOrDefault(member.owner(), List.of()) : List.of();
    }

    /**
     * The static method that stands in for a member, or null. That for {@code Math.random} is named {@code Math_random},
     * and that for {@code Random::new} is {@code Random_new}. One for an object's method takes the object first.
     */
    static Reference standIn(Class<?> declarer, Reference member, boolean isStatic) {
        String type = "L" + AllowList.nameOf(declarer) + ";";
        String name = member.name();
        String descriptor = member.descriptor().startsWith("(") ? member.descriptor() : "()" + member.descriptor();
        if (name.equals("<init>")) {
            name = "new";
            descriptor = descriptor.substring(0, descriptor.length() - 1) + type;
        } else if (!isStatic) {
            descriptor = "(" + type + descriptor.substring(1);
        }
        Class<?> holder = switch (declarer.getPackageName()) {
            case "java.time" -> Time.class;
            case "java.util.concurrent" -> Tasks.class;
            case "java.util.logging" -> Logging.class;
            default -> StandIns.class;
        };
        name = declarer.getSimpleName() + "_" + name;
        boolean exists = Library.declarer(holder, name, descriptor) != null;
        return exists ? new Reference(AllowList.nameOf(holder), name, descriptor) : null;
    }

    private static Reference supplier(String name, String type) {
        return new Reference("tiltgrade/guest/StandIns", name, "()" + type);
    }
}
