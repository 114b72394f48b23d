package tiltgrade.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import tiltgrade.common.Compiled;
import tiltgrade.guest.DoesNotCompile;

/** All that the compiler sees beside the JDK: the submission's text and the kit's classes. It writes to no disk. */
final class MemoryFiles extends JdkFiles {

    private final Map<String, KitClass> everRead = new HashMap<>();
    private final Map<String, List<JavaFileObject>> offeredByPackage = new HashMap<>();
    private Map<String, Compiled> output = new TreeMap<>();

    MemoryFiles(StandardJavaFileManager jdk) throws IOException {
        super(jdk);
        jdk.setLocation(StandardLocation.CLASS_PATH, List.of());
    }

    void offer(List<String> givenClasses) throws IOException {
        offeredByPackage.clear();
        offer(DoesNotCompile.PATH);
        for (String name : givenClasses) offer(name);
    }

    private void offer(String name) throws IOException {
        if (!everRead.containsKey(name)) {
            try (InputStream stream = MemoryFiles.class.getResourceAsStream("/" + name + ".class")) {
                everRead.put(name, new KitClass(name, stream.readAllBytes()));
            }
        }
        String packageName = name.substring(0, name.lastIndexOf('/')).replace('/', '.');
        offeredByPackage.computeIfAbsent(packageName, absent -> new ArrayList<>()).add(everRead.get(name));
    }

    static List<JavaFileObject> inputs(List<Source> sources) {
        List<JavaFileObject> inputs = new ArrayList<>();
        for (Source source : sources) inputs.add(new Input(source, inputs.size()));
        return inputs;
    }

    static Source sourceOf(FileObject file) {
        return file instanceof Input input ? input.source : null;
    }

    Map<String, Compiled> takeOutput() {
        Map<String, Compiled> taken = output;
        output = new TreeMap<>();
        return taken;
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
        throws IOException {
        if (location != StandardLocation.CLASS_PATH) return super.list(location, name, kinds, deep);
        return offeredByPackage.getOrDefault(name, List.of());
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof KitClass given ? given.name.replace('/', '.') : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location,
        String name,
        JavaFileObject.Kind kind,
        FileObject from
    ) {
        return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        Source source = sourceOf(from);
                        output.put(
                            name.replace('.', '/'),
                            new Compiled(toByteArray(), source.isGiven ? null : source.path)
                        );
                    }
                };
            }
        };
    }

    private static final class Input extends SimpleJavaFileObject {

        final Source source;

        Input(Source source, int number) {
            super(URI.create("memory:/" + number + "/" + plainName(source.path)), Kind.SOURCE);
            this.source = source;
        }

        private static String plainName(String path) {
            return path.substring(path.lastIndexOf('/') + 1).replaceAll("[^\\w.]", "_");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text();
        }

        /** A browser or an LMS may have renamed the file, so any class may be in it; but it describes no module. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && !name.endsWith("-info");
        }
    }

    private static final class KitClass extends SimpleJavaFileObject {

        final String name;
        private final byte[] bytes;

        KitClass(String name, byte[] bytes) {
            super(URI.create("memory:/" + name + ".class"), Kind.CLASS);
            this.name = name;
            this.bytes = bytes;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes);
        }
    }
}
