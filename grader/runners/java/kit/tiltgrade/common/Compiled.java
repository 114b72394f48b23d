package tiltgrade.common;

/** A class file, and the path of the submitted file that it came from: null for a given one. */
public record Compiled(byte[] bytes, String file) {}
