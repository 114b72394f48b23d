package tiltgrade.compile;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** The JDK's own classes, as the compiler sees them. They never change, so they are listed once for all submissions. */
class JdkFiles extends ForwardingJavaFileManager<JavaFileManager> {

    /** The compiler searches this for plug-ins, and finds none. */
    private static final ClassLoader NO_PLUGINS = new ClassLoader(null) {
        @Override
        public Enumeration<URL> getResources(String name) {
            return Collections.emptyEnumeration();
        }
    };

    /** Hides the modules but java.base, which nearly every submission can do without. */
    boolean baseOnly;
    private final Map<List<Object>, List<JavaFileObject>> listings = new HashMap<>();
    private final Map<JavaFileObject, String> names = new IdentityHashMap<>();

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
        for (JavaFileObject file : super.list(location, name, kinds, deep)) files.add(file);
        // An empty package may be a name that a submission made up, and there is no end of those.
        if (!files.isEmpty()) listings.put(key, files);
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        String name = names.get(file);
        if (name == null) names.put(file, (name = super.inferBinaryName(location, file)));
        return name;
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return NO_PLUGINS;
    }
}
