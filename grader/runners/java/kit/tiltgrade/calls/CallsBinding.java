package tiltgrade.calls;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tiltgrade.Binding;
import tiltgrade.Setup;
import tiltgrade.compile.Source;
import tiltgrade.run.Case;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/** The default binding, which calls functions and methods with JSON values. grader/calls/case.ts describes its cases. */
public final class CallsBinding implements Binding {

    /** A body that does nothing, or only throws, or only returns a constant. Texts in it are blank, bar their first quote. */
    private static final Pattern IDLE_BODY = Pattern.compile(
        "\\{\\s*+((throw\\s++new\\s++[\\w.]++\\s*+\\([\\s\"]*+\\)|return\\s*+(null|false|-?[\\d.]++|\")?)\\s*+;\\s*+)?}"
    );

    @Override
    public Case readCase(Map<?, ?> json) {
        return CallsCase.read(json);
    }

    @Override
    public Subject open(Class<?> entry, Subject.Context context) throws Missing {
        String className = context.task().className();
        return new CallsSubject(className == null ? entry : classNamed(className, entry), context);
    }

    /** A function is a stub if its body is idle, and a class if those of all its methods are. */
    @Override
    public boolean isStub(Setup.Task task, Source entry) {
        boolean hasOne = false;
        for (var method : entry.methodBodies(task.className())) {
            if (task.method() != null && !task.method().equals(method.getKey())) continue;
            if (!IDLE_BODY.matcher(method.getValue()).matches()) return false;
            hasOne = true;
        }
        return hasOne;
    }

    /** The class that holds the tasks, one inside it, or one beside it. */
    private static Class<?> classNamed(String name, Class<?> entry) throws Missing {
        String beside = entry.getPackageName().isEmpty() ? name : entry.getPackageName() + "." + name;
        for (String fullName : List.of(beside, entry.getName() + "$" + name)) {
            try {
                Class<?> found = entry.getClassLoader().loadClass(fullName);
                if (found.getClassLoader() == entry.getClassLoader()) return found;
            } catch (ClassNotFoundException absent) {
                // It may be in the other place.
            }
        }
        throw Missing.type(name);
    }
}
