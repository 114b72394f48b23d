package tiltgrade.common;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A process that answers each line of its input with a line of JSON, and ends when its input does. */
public abstract class Service implements Runnable {

    private static final long STACK_BYTES = 16L << 20;

    /** The streams of {@code System} may be handed to a submission, so these are taken first. */
    private final InputStream in = System.in;
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final PrintStream log = System.err;
    private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();

    protected abstract void prepare() throws IOException;

    protected abstract Json.Raw answer(String request) throws IOException;

    /** The work is done on a second thread, which leaves this one free to notice that the parent has gone. */
    protected final void serve() throws IOException {
        new Thread(null, this, "main", STACK_BYTES).start();
        try (var input = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
            for (String line = input.readLine(); line != null; line = input.readLine()) requests.add(line);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    @Override
    public final void run() {
        try {
            // Behind the wall, the process that the grader started is not this one, and it has to find this one to watch it.
            send(Json.object("type", "helper", "pid", ProcessHandle.current().pid()));
            prepare();
            while (true) send(answer(requests.take()));
        } catch (Throwable failure) {
            failure.printStackTrace(log);
            send(Json.object("type", "fault", "message", failure.toString()));
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    protected final synchronized void send(Json.Raw message) {
        try {
            replies.write((message.text() + "\n").getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException parentHasGone) {
            Runtime.getRuntime().halt(0);
        }
    }
}
