package tiltgrade.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tiltgrade.Setup;
import tiltgrade.common.Compiled;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;

/** A submission's classes, checked and counted, and ready to be loaded any number of times. */
public final class Program {

    /** What each refusal in the code means, by its number. */
    public final List<Problem> refusals = new ArrayList<>();
    /** Set when the class that holds the tasks may not even be loaded. */
    public Problem refused;
    /** The class that holds the tasks; null if the submission has none. */
    public ClassView entry;
    /** The files whose lines are noted in the trail, by their numbers. */
    public final List<String> filesInTrail = new ArrayList<>();
    private final Setup setup;
    private final Map<String, ClassFile> files = new TreeMap<>();
    private final Map<String, byte[]> classes = new HashMap<>();
    /** That class again, for each task in which the binding redirects some of its calls. */
    private final Map<String, byte[]> entryByTask = new HashMap<>();

    public Program(Map<String, Compiled> compiled, Setup setup, boolean notesLines) {
        this.setup = setup;
        compiled.forEach((name, output) -> {
            if (!isReserved(name)) files.put(name, new ClassFile(output.bytes(), output.file()));
        });
        for (ClassFile file : files.values()) {
            if (notesLines && file.file != null && !filesInTrail.contains(file.file)) filesInTrail.add(file.file);
        }
        Policy policy = new Policy(files, setup.binding());
        for (ClassFile file : files.values())
            classes.put(file.name, instrumenter(file, policy).write(List.of()));

        ClassFile file = files.get(setup.entryPath());
        if (file == null) return;
        entry = new ClassView(file);
        for (Setup.Task task : setup.tasks()) {
            List<Redirect> redirects = setup.binding().redirects(task, entry);
            if (!redirects.isEmpty()) entryByTask.put(
                task.id(),
                instrumenter(file, policy).write(redirects)
            );
        }
        String parent = policy.refusedClass(file.name);
        if (parent != null) refused = new Problem(
            null,
            policy.refusal(Message.of("java.extending", "name", parent)),
            file.file,
            0
        );
    }

    private Instrumenter instrumenter(ClassFile file, Policy policy) {
        return new Instrumenter(file, policy, refusals, filesInTrail.indexOf(file.file));
    }

    /** A class of such a name is dropped. It could otherwise stand in for the guard, or vouch for its members. */
    private boolean isReserved(String name) {
        return (
            name.startsWith("tiltgrade/") || name.startsWith("java/") || setup.binding().givenClasses().contains(name)
        );
    }

    /** The submitted file that holds a class, or null if the class is not the submission's. */
    public String fileOf(String className) {
        ClassFile file = files.get(className.replace('.', '/'));
        return file == null ? null : file.file;
    }

    /** A fresh copy of the submission's state. */
    public ClassLoader newLoader(String task) {
        byte[] ownEntry = entryByTask.get(task);
        ClassLoader loader = new ClassLoader(Program.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                String key = name.replace('.', '/');
                byte[] bytes = ownEntry != null && name.equals(setup.entry()) ? ownEntry : classes.get(key);
                if (bytes == null) return getParent().loadClass(name);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        };
        // As -ea would: the course runs its tests with assertions on.
        loader.setDefaultAssertionStatus(true);
        return loader;
    }
}
