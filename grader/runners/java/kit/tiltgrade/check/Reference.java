package tiltgrade.check;

/** A field or a method, as a class file names it. */
public record Reference(String owner, String name, String descriptor) {}
