package tiltgrade;

import java.io.IOException;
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

    private final Map<Object, List<List<Case>>> setsByKey = new HashMap<>();
    private Submission current;
    private WaitWatcher waits;

    public static void main(String[] args) throws IOException {
        new Runner().serve();
    }

    @Override
    protected void prepare() {
        waits = new WaitWatcher(Thread.currentThread(), this::giveUp);
        Tripwire.set();
    }

    @Override
    protected Json.Raw answer(String line) {
        Map<?, ?> request = JsonReader.read(line);
        return request.get("type").equals("load") ? load(request) : run(request);
    }

    /** The request holds what a {@link Compiler} has made of the files. */
    private Json.Raw load(Map<?, ?> request) {
        // Whatever memory the last submission holds may be needed for this one.
        current = null;
        Build build = Build.read((Map<?, ?>) request.get("build"));
        current = new Submission(build, Setup.read((Map<?, ?>) request.get("setup")));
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
