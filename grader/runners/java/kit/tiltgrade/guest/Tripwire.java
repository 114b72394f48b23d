package tiltgrade.guest;

import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Ends a shared JVM that is no longer as it started, before any reply can leave it. The grader then asks again in a JVM
 * that the submission has to itself. Running out of stack or memory ends it too, through the options in launch.ts.
 */
public final class Tripwire {

    /** This JVM serves one submission alone, and carries on whatever happens to it. */
    public static final boolean IS_OFF = Boolean.getBoolean("tiltgrade.alone");

    private static final List<String> SHARED_PACKAGES = List.of("java.", "javax.", "jdk.", "sun.", "tiltgrade.");

    private static List<Object> atStart;

    private Tripwire() {}

    public static void set() {
        atStart = sharedState();
    }

    public static void check() {
        if (!sharedState().equals(atStart)) trip();
    }

    public static void trip() {
        if (!IS_OFF) Runtime.getRuntime().halt(1);
    }

    /** A class whose initialiser failed, for whatever reason, throws this at every later use. It ends with the name. */
    static void sawBrokenClass(NoClassDefFoundError error) {
        String message = String.valueOf(error.getMessage());
        String name = message.substring(message.lastIndexOf(' ') + 1);
        for (String prefix : SHARED_PACKAGES) {
            if (name.startsWith(prefix)) trip();
        }
    }

    /** What code can set for the whole JVM, and the runner does not put back for each run. */
    private static List<Object> sharedState() {
        return List.of(
            Locale.getDefault(),
            Locale.getDefault(Locale.Category.FORMAT),
            Locale.getDefault(Locale.Category.DISPLAY),
            TimeZone.getDefault(),
            Thread.currentThread().isInterrupted(),
            Thread.activeCount()
        );
    }
}
