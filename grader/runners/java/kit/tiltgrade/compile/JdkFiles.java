package tiltgrade.compile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** The JDK's own classes, as the compiler sees them. They never change, so they are listed and read once for all submissions. */
class JdkFiles extends ForwardingJavaFileManager<JavaFileManager> {

    /** The compiler searches this for plug-ins, and finds none. */
    private static final ClassLoader NO_PLUGINS = new ClassLoader(null) {
        @Override
        public Enumeration<URL> getResources(String name) {
            return Collections.emptyEnumeration();
        }
    };

    /** The name of a class inside a method, which no code can name. The compiler would note each for every submission. */
    private static final Pattern LOCAL_CLASS = Pattern.compile("\\$\\d");

    /** Hides the modules but java.base, which nearly every submission can do without. */
    boolean baseOnly;
    private final Map<List<Object>, List<JavaFileObject>> listings = new HashMap<>();

    JdkFiles(JavaFileManager standard) {
        super(standard);
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) throws IOException {
        if (!baseOnly || location != StandardLocation.SYSTEM_MODULES) return super.listLocationsForModules(location);
        return List.of(Set.of(getLocationForModule(location, "java.base")));
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
        throws IOException {
        List<Object> key = List.of(location, name, Set.copyOf(kinds), deep);
        List<JavaFileObject> files = listings.get(key);
        if (files != null) return files;
        files = new ArrayList<>();
        for (JavaFileObject file : super.list(location, name, kinds, deep)) {
            String binaryName = super.inferBinaryName(location, file);
            if (!LOCAL_CLASS.matcher(binaryName).find()) files.add(new Listed(file, binaryName));
        }
        // An empty package may be a name that a submission made up, and there is no end of those.
        if (!files.isEmpty()) listings.put(key, files);
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Listed listed ? listed.binaryName : super.inferBinaryName(location, file);
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return NO_PLUGINS;
    }

    /** A file of the JDK that remembers what the compiler asks of it. */
    private static final class Listed extends ForwardingJavaFileObject<JavaFileObject> {

        final String binaryName;
        private final Kind kind;
        private byte[] bytes;

        Listed(JavaFileObject file, String binaryName) {
            super(file);
            this.binaryName = binaryName;
            kind = file.getKind();
        }

        @Override
        public Kind getKind() {
            return kind;
        }

        @Override
        public InputStream openInputStream() throws IOException {
            if (bytes == null) {
                try (InputStream stream = super.openInputStream()) {
                    bytes = stream.readAllBytes();
                }
            }
            return new ByteArrayInputStream(bytes);
        }
    }
}
