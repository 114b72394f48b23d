package tiltgrade.common;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** As much of a submission as compiles. It is what the compiler's process hands to the runner's. */
public final class Build {

    /** The file that holds the tasks. */
    public final String entryFile;
    public final Map<String, Compiled> classes = new TreeMap<>();
    public final List<String> stubs = new ArrayList<>();
    /** What the stand-ins for broken methods mean, by their numbers. */
    public final List<Problem> problems = new ArrayList<>();
    public final List<Problem> warnings = new ArrayList<>();
    /** Why each declaration is gone that had to be cut out whole, by its name. */
    public final Map<String, Problem> removed = new HashMap<>();
    /** The first comment or text that never ends. Declarations may be lost in it. */
    public Problem unclosed;
    /** Set when nothing could be saved. */
    public Problem fatal;

    public Build(String entryFile) {
        this.entryFile = entryFile;
    }

    /** The number by which a stand-in refers to the problem. */
    public int record(Problem problem) {
        if (!problems.contains(problem)) {
            problems.add(problem);
            warnings.add(problem);
        }
        return problems.indexOf(problem);
    }

    public Json.Raw toJson() {
        List<Object> files = new ArrayList<>();
        for (var each : classes.entrySet()) {
            files.add(
                Arrays.asList(
                    each.getKey(),
                    each.getValue().file(),
                    Base64.getEncoder().encodeToString(each.getValue().bytes())
                )
            );
        }
        List<Object> gone = new ArrayList<>();
        for (var each : removed.entrySet()) gone.add(List.of(each.getKey(), each.getValue()));
        return Json.object(
            "entryFile",
            entryFile,
            "classes",
            files,
            "stubs",
            stubs,
            "problems",
            problems,
            "warnings",
            warnings,
            "removed",
            gone,
            "unclosed",
            unclosed,
            "fatal",
            fatal
        );
    }

    public static Build read(Map<?, ?> json) {
        Build build = new Build((String) json.get("entryFile"));
        for (Object each : (List<?>) json.get("classes")) {
            List<?> parts = (List<?>) each;
            byte[] bytes = Base64.getDecoder().decode((String) parts.get(2));
            build.classes.put((String) parts.get(0), new Compiled(bytes, (String) parts.get(1)));
        }
        for (Object each : (List<?>) json.get("stubs")) build.stubs.add((String) each);
        for (Object each : (List<?>) json.get("problems")) build.problems.add(Problem.read(each));
        for (Object each : (List<?>) json.get("warnings")) build.warnings.add(Problem.read(each));
        for (Object each : (List<?>) json.get("removed")) {
            build.removed.put((String) ((List<?>) each).get(0), Problem.read(((List<?>) each).get(1)));
        }
        if (json.containsKey("unclosed")) build.unclosed = Problem.read(json.get("unclosed"));
        if (json.containsKey("fatal")) build.fatal = Problem.read(json.get("fatal"));
        return build;
    }
}
