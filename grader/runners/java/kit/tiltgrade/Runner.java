package tiltgrade;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import tiltgrade.common.Json;
import tiltgrade.common.JsonReader;
import tiltgrade.compile.Javac;
import tiltgrade.guest.Guard;
import tiltgrade.run.Case;
import tiltgrade.run.Submission;

/** The child process that compiles and runs Java submissions. It speaks what grader/runners/protocol.ts describes. */
public final class Runner {
    private static final long STACK_BYTES = 16L << 20;

    /** {@code System.out} belongs to the submission, so replies go to the descriptor itself. */
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final PrintStream log = System.err;
    private final Map<Object, List<List<Case>>> setsByKey = new HashMap<>();
    private Javac javac;
    private Submission current;

    /** The work is done on a second thread, which leaves this one free to notice that the parent has gone. */
    public static void main(String[] args) throws IOException {
        BlockingQueue<String> requests = new LinkedBlockingQueue<>();
        new Thread(null, () -> new Runner().serve(requests), "main", STACK_BYTES).start();
        try (var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))) {
            for (String line = input.readLine(); line != null; line = input.readLine()) requests.add(line);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void serve(BlockingQueue<String> requests) {
        try {
            javac = new Javac();
            while (true) {
                Json.Raw reply = answer(JsonReader.read(requests.take()));
                if (Guard.strained()) send(Json.object("type", "retiring"));
                send(reply);
            }
        } catch (Throwable failure) {
            failure.printStackTrace(log);
            send(Json.object("type", "fault", "message", failure.toString()));
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private Json.Raw answer(Map<?, ?> request) throws IOException {
        if (request.get("type").equals("load")) {
            current = null;
            current = new Submission(javac, (List<?>) request.get("files"));
            return current.loaded();
        }
        Object key = request.get("key");
        List<List<Case>> sets = request.containsKey("sets") ? Case.readSets(request.get("sets")) : setsByKey.get(key);
        if (key != null) setsByKey.put(key, sets);
        return current.run((String) request.get("task"), sets, Boolean.TRUE.equals(request.get("trace")));
    }

    private void send(Json.Raw message) {
        try {
            replies.write((message.text() + "\n").getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException parentHasGone) {
            Runtime.getRuntime().halt(0);
        }
    }
}
