package tiltgrade.guest;

/** What is called in place of a method's body that did not compile. */
public final class DoesNotCompile {

    public static final String PATH = "tiltgrade/guest/DoesNotCompile";

    private DoesNotCompile() {}

    public static Error problem(int number) {
        return Guard.halt(Guard.Reason.BROKEN, number);
    }
}
