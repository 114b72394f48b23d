package tiltgrade.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tiltgrade.common.Compiled;
import tiltgrade.common.Exercise;
import tiltgrade.common.Problem;

/** A submission's classes, checked and counted, and ready to be loaded any number of times. */
public final class Program {

    /** What each refusal in the code means, by its number. */
    public final List<Problem> refusals = new ArrayList<>();
    /** Set when the class that holds the tasks may not even be loaded. */
    public Problem refused;
    /** The model's {@code tile} only asks its field {@code board}. */
    public boolean passesTileOn;
    private final Map<String, ClassFile> files = new TreeMap<>();
    private final Map<String, byte[]> classes = new HashMap<>();
    private byte[] modelForTilt;

    public Program(Map<String, Compiled> compiled) {
        compiled.forEach((name, output) -> {
            if (!isReserved(name)) files.put(name, new ClassFile(output.bytes(), output.file()));
        });
        Policy policy = new Policy(files);
        for (ClassFile file : files.values())
            classes.put(file.name, new Instrumenter(file, policy, refusals).write(List.of()));

        ClassFile model = files.get(Exercise.MODEL);
        if (model == null) return;
        modelForTilt = new Instrumenter(model, policy, refusals).write(GivenPath.in(model));
        passesTileOn = GivenPath.passesTileOn(model);
        String parent = policy.refusedClass(model.name);
        if (parent != null) refused = new Problem(null, refusal("Extending " + parent), model.file, 0);
    }

    /** A class of such a name is dropped. It could otherwise stand in for the guard, or vouch for its members. */
    private static boolean isReserved(String name) {
        return name.startsWith("tiltgrade/") || name.startsWith("java/") || Exercise.KIT_CLASSES.contains(name);
    }

    static String refusal(String what) {
        return (
            what +
            " is not allowed here. A solution may use the board, its own classes, and Java's collections," +
            " strings and maths, but no files, network, processes, threads, reflection or System.exit."
        );
    }

    /** The submitted file that holds a class, or null if the class is not the submission's. */
    public String fileOf(String className) {
        ClassFile file = files.get(className.replace('.', '/'));
        return file == null ? null : file.file;
    }

    /** A fresh copy of the submission's state. */
    public ClassLoader newLoader(boolean forTilt) {
        ClassLoader loader = new ClassLoader(Program.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                String key = name.replace('.', '/');
                byte[] bytes = forTilt && key.equals(Exercise.MODEL) ? modelForTilt : classes.get(key);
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
