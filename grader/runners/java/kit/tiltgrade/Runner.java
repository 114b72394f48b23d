package tiltgrade;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tiltgrade.common.Build;
import tiltgrade.common.Json;
import tiltgrade.common.JsonReader;
import tiltgrade.common.Service;
import tiltgrade.guest.Tripwire;
import tiltgrade.run.Case;
import tiltgrade.run.Submission;
import tiltgrade.run.WaitWatcher;

/** The child process that runs Java submissions. It speaks what grader/runners/protocol.ts describes. */
public final class Runner extends Service {

    private final Process compiler;
    private final BufferedReader builds;
    private final Map<Object, List<List<Case>>> setsByKey = new HashMap<>();
    private Submission current;
    private WaitWatcher waits;

    private Runner(Process compiler) {
        this.compiler = compiler;
        builds = compiler.inputReader(StandardCharsets.ISO_8859_1);
    }

    /** The arguments are the command that starts a {@link Compiler}. */
    public static void main(String[] args) throws IOException {
        new Runner(new ProcessBuilder(args).redirectError(ProcessBuilder.Redirect.INHERIT).start()).serve();
    }

    @Override
    protected void prepare() {
        send(Json.object("type", "helper", "pid", compiler.pid()));
        waits = new WaitWatcher(Thread.currentThread(), this::giveUp);
        Tripwire.set();
    }

    @Override
    protected Json.Raw answer(String line) throws IOException {
        Map<?, ?> request = JsonReader.read(line);
        return request.get("type").equals("load")
            ? load(line, Setup.read((Map<?, ?>) request.get("setup")))
            : run(request);
    }

    private Json.Raw load(String request, Setup setup) throws IOException {
        current = null;
        compiler.getOutputStream().write((request + "\n").getBytes(StandardCharsets.UTF_8));
        compiler.getOutputStream().flush();
        String line = builds.readLine();
        if (line == null) return Json.object("type", "fault", "message", "its compiler ended");
        Map<?, ?> answer = JsonReader.read(line);
        if (answer.containsKey("type")) return new Json.Raw(line);

        Build build = Build.read(answer);
        current = new Submission(build, setup);
        return Json.object("type", "loaded", "stubs", build.stubs, "warnings", build.warnings);
    }

    private Json.Raw run(Map<?, ?> request) {
        Object key = request.get("key");
        List<List<Case>> sets = request.containsKey("sets")
            ? current.readSets(request.get("sets"))
            : setsByKey.get(key);
        if (key != null) setsByKey.put(key, sets);
        waits.begin();
        boolean traced = Boolean.TRUE.equals(request.get("trace"));
        boolean covered = Boolean.TRUE.equals(request.get("cover"));
        Json.Raw reply = current.run((String) request.get("task"), sets, traced, covered);
        waits.end();
        Tripwire.check();
        // With no tripwire, there is no telling what the code has done to this JVM.
        if (Tripwire.IS_OFF && current.hasRun()) send(Json.object("type", "retiring"));
        return reply;
    }

    /** The thread that runs the cases is stuck, so the grader has to replace this JVM. */
    private void giveUp(StackTraceElement[] stack) {
        Tripwire.trip();
        send(Json.object("type", "retiring"));
        send(current.waitedAt(stack));
    }
}
