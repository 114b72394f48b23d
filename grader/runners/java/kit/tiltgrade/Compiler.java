package tiltgrade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tiltgrade.common.Build;
import tiltgrade.common.Json;
import tiltgrade.common.JsonReader;
import tiltgrade.common.Service;
import tiltgrade.compile.Compilation;
import tiltgrade.compile.Javac;
import tiltgrade.compile.Source;

/**
 * Compiles for the runners, and runs nothing. It cannot share a runner's JVM: that gives every object the same hash
 * code, so that results repeat, and javac then infers the wrong types for right code such as
 * {@code collect(toCollection(ArrayDeque::new))}.
 */
public final class Compiler extends Service {

    private Javac javac;

    public static void main(String[] args) throws IOException {
        new Compiler().serve();
    }

    @Override
    protected void prepare() throws IOException {
        javac = new Javac();
    }

    /** Every request is one to load. */
    @Override
    protected Json.Raw answer(String request) throws IOException {
        Map<?, ?> json = JsonReader.read(request);
        Map<?, ?> setup = (Map<?, ?>) json.get("setup");
        Build build = Compilation.build(
            javac,
            Setup.read(setup),
            sourcesIn(json.get("files"), false),
            sourcesIn(setup.get("given"), true)
        );
        return Json.object("type", "compiled", "build", build.toJson());
    }

    private static List<Source> sourcesIn(Object files, boolean areGiven) {
        List<Source> sources = new ArrayList<>();
        for (Object each : (List<?>) files) {
            Map<?, ?> file = (Map<?, ?>) each;
            sources.add(new Source((String) file.get("path"), (String) file.get("text"), areGiven));
        }
        return sources;
    }
}
