package tiltgrade.compile;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import tiltgrade.common.Compiled;

/** The JDK's compiler, in memory. Each call starts from a new symbol table, so no submission can affect another. */
public final class Javac {

    /** The source is null where the compiler names no place. */
    record Fault(Source source, int position, String code, String message) {}

    record Attempt(List<Fault> faults, boolean parsed, Map<String, Compiled> classes) {}

    /** The code of a fault that is an exception inside the compiler. */
    static final String CRASHED = "crashed";

    /** Joining strings with a StringBuilder saves linking each "+" again in every class loader. */
    private static final List<String> OPTIONS = List.of(
        "-proc:none",
        "-implicit:none",
        "-g",
        "-nowarn",
        "-Xlint:none",
        "-XDstringConcat=inline"
    );

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final MemoryFiles files;

    public Javac() throws IOException {
        files = new MemoryFiles(compiler.getStandardFileManager(null, Locale.ROOT, null));
    }

    /** From now on, sources are compiled against these classes of the kit. */
    void offer(List<String> givenClasses) throws IOException {
        files.offer(givenClasses);
    }

    /** Reading the JDK's other modules takes an eighth of the time, so it is done only where something is not found. */
    Attempt compile(List<Source> sources) throws IOException {
        Attempt quick = compile(sources, true);
        boolean lacksPackage = quick
            .faults()
            .stream()
            .anyMatch(fault -> fault.code().endsWith("doesnt.exist"));
        return lacksPackage ? compile(sources, false) : quick;
    }

    private Attempt compile(List<Source> sources, boolean baseOnly) throws IOException {
        files.baseOnly = baseOnly;
        List<Fault> faults = new ArrayList<>();
        DiagnosticListener<JavaFileObject> listener = found -> {
            if (found.getKind() == Diagnostic.Kind.ERROR) faults.add(faultOf(found));
        };
        JavacTask task = (JavacTask) compiler.getTask(
            Writer.nullWriter(),
            files,
            listener,
            OPTIONS,
            null,
            MemoryFiles.inputs(sources)
        );
        boolean parsed = false;
        try {
            task.parse();
            parsed = faults.isEmpty();
            if (parsed) task.generate();
        } catch (RuntimeException | Error failure) {
            Throwable cause = failure.getCause() == null ? failure : failure.getCause();
            files.takeOutput();
            if (cause instanceof VirtualMachineError exhausted) throw exhausted;
            if (faults.isEmpty()) faults.add(new Fault(null, 0, CRASHED, cause.getClass().toString()));
        }
        return new Attempt(faults, parsed, files.takeOutput());
    }

    private static Fault faultOf(Diagnostic<? extends JavaFileObject> found) {
        String message = found.getMessage(Locale.ROOT).strip().replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
        return new Fault(MemoryFiles.sourceOf(found.getSource()), (int) found.getPosition(), found.getCode(), message);
    }
}
