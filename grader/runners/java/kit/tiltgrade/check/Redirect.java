package tiltgrade.check;

/** Inside the method {@code caller}, each call of the static method {@code called} goes to {@code instead}. */
public record Redirect(Reference caller, Reference called, Reference instead) {}
