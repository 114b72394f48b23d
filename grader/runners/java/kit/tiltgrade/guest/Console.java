package tiltgrade.guest;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** A submission's {@code System.out} and {@code System.err}. It keeps the start of what is printed, or nothing. */
public final class Console extends PrintStream {

    /** Room for the protocol's 4,000 characters and one more, at three bytes each. */
    private static final int MAX_BYTES = 12_003;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private boolean listening;

    private Console() {
        super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    }

    /** A new one for each run, so that nothing can be left in it for the next. */
    public static Console install() {
        Console console = new Console();
        System.setOut(console);
        System.setErr(console);
        return console;
    }

    public void listen() {
        listening = true;
    }

    public String printed() {
        return kept.toString(StandardCharsets.UTF_8);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        if (listening) kept.write(bytes, start, Math.min(length, MAX_BYTES - kept.size()));
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] { (byte) oneByte }, 0, 1);
    }

    // Nearly all printing comes through the next two, which skip the encoding when nobody listens.
    @Override
    public void print(String text) {
        if (listening && kept.size() < MAX_BYTES) super.print(text);
    }

    @Override
    public void println(String text) {
        print(text);
        print("\n");
    }

    @Override
    public void close() {}
}
