package tiltgrade.check;

/** With the guard's calls in it, a method or a class would pass a limit of the class file format. */
public final class TooLarge extends RuntimeException {

    private static final long serialVersionUID = 1;
}
