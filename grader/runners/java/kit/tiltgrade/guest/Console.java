package tiltgrade.guest;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** A submission's {@code System.out} and {@code System.err}. It keeps the start of what is printed, or nothing. */
public final class Console extends PrintStream {

    /** Room for the protocol's 4,000 characters and one more, at three bytes each. */
    private static final int MAX_BYTES = 12_003;

    private final Transcript transcript = new Transcript();
    /** The start of a line that has not ended yet. */
    private final ByteArrayOutputStream open = new ByteArrayOutputStream();
    private boolean listening;

    private Console() {
        super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    }

    /** A new one for each run, so that nothing can be left in it for the next. The input is empty. */
    public static Console install() {
        Console console = new Console();
        System.setOut(console);
        System.setErr(console);
        System.setIn(InputStream.nullInputStream());
        return console;
    }

    public void listen() {
        listening = true;
    }

    public String printed() {
        if (open.size() > 0) endLine();
        return transcript.text();
    }

    private void endLine() {
        transcript.add(withoutAddresses(open.toString(StandardCharsets.UTF_8)));
        open.reset();
    }

    /** The name of a lambda's class holds a count and an address, which differ from run to run. */
    public static String withoutAddresses(String text) {
        if (text == null || !text.contains("$$Lambda")) return text;
        return text.replaceAll("(\\$\\$Lambda)(\\$\\d+)?[/.]0x\\p{XDigit}*", "$1");
    }

    boolean hasRoom() {
        return listening && !transcript.isFull();
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        if (!hasRoom() || length == 0) return;
        open.write(bytes, start, Math.min(length, MAX_BYTES - open.size()));
        if (bytes[start + length - 1] == '\n' || open.size() == MAX_BYTES) endLine();
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] { (byte) oneByte }, 0, 1);
    }

    // Nearly all printing comes through the next three, which skip the encoding when nobody listens.
    @Override
    public void print(String text) {
        if (hasRoom()) super.print(withoutAddresses(text));
    }

    @Override
    public void print(Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(String text) {
        print(text);
        print("\n");
    }

    @Override
    public void close() {}
}
