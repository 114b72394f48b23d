package tiltgrade.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tiltgrade.check.Program;
import tiltgrade.check.TooLarge;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;
import tiltgrade.compile.Compilation;
import tiltgrade.compile.Javac;
import tiltgrade.compile.Source;

/** The submission that is loaded: compiled and checked, with nothing of it run. */
public final class Submission {
    private final Compilation compilation;
    private Program program;

    public Submission(Javac javac, List<?> files) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Object each : files) {
            Map<?, ?> file = (Map<?, ?>) each;
            sources.add(new Source((String) file.get("path"), (String) file.get("text")));
        }
        compilation = new Compilation(javac, sources);
        try {
            program = new Program(compilation.classes);
        } catch (TooLarge tooLarge) {
            compilation.fatal = new Problem(null, "A class has too many constants to be run here.", compilation.entryFile, 0);
        }
    }

    public Json.Raw loaded() {
        List<Json.Raw> warnings = compilation.warnings.stream().map(Problem::toJson).toList();
        return Json.object("type", "loaded", "stubs", compilation.stubs, "warnings", warnings);
    }

    public Json.Raw run(String task, List<List<Case>> sets, boolean traced) {
        try {
            Problem broken = compilation.fatal != null ? compilation.fatal : compilation.removed.get(task);
            if (broken != null) throw new Unavailable("compile-error", broken);
            if (program.refused != null) throw new Unavailable("crashed", program.refused);
            return new Execution(compilation, program, task, traced).run(sets);
        } catch (Unavailable unavailable) {
            return unavailable.reply;
        }
    }
}
