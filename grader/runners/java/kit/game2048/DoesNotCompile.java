package game2048;

import tiltgrade.guest.Guard;

/** What is called in place of a method's body that did not compile. */
public final class DoesNotCompile {

    private DoesNotCompile() {}

    public static Error problem(int number) {
        return Guard.halt(Guard.Reason.BROKEN, number);
    }
}
