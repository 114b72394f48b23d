package tiltgrade;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tiltgrade.guest.Guard;

/** What a request to load says about the exercise. grader/runners/protocol.ts describes it. */
public record Setup(Binding binding, String entry, List<Task> tasks) {
    /** What one task calls: a method, a class, or a method of a class. The other may be null. */
    public record Task(String id, String className, String method, long steps, boolean catches, boolean reportsArgs) {
        /** The name of the declaration that is the task. */
        public String name() {
            return method == null ? className : method;
        }
    }

    public static Setup read(Map<?, ?> json) {
        List<Task> tasks = new ArrayList<>();
        for (Object each : (List<?>) json.get("subjects")) tasks.add(readTask((Map<?, ?>) each));
        Binding binding = bindingNamed((String) json.get("driver"));
        binding.configure(json.get("options") instanceof Map<?, ?> options ? options : Map.of());
        return new Setup(binding, (String) json.get("entry"), tasks);
    }

    private static Task readTask(Map<?, ?> json) {
        return new Task(
            (String) json.get("task"),
            (String) json.get("class"),
            (String) json.get(json.containsKey("function") ? "function" : "method"),
            json.get("steps") instanceof Long steps ? steps : Guard.USUAL_STEPS,
            Boolean.TRUE.equals(json.get("catches")),
            Boolean.TRUE.equals(json.get("reportsArgs"))
        );
    }

    private static Binding bindingNamed(String name) {
        try {
            return (Binding) Class.forName(name).getConstructor().newInstance();
        } catch (ReflectiveOperationException absent) {
            throw new IllegalStateException("it has no binding " + name, absent);
        }
    }

    public Task task(String id) {
        for (Task task : tasks) {
            if (task.id().equals(id)) return task;
        }
        throw new IllegalArgumentException("it has no task " + id);
    }

    /** The class that holds the tasks as class files name it, with slashes. */
    public String entryPath() {
        return entry.replace('.', '/');
    }

    /** Empty where that class is in no package. */
    public String entryPackage() {
        return entry.substring(0, Math.max(0, entry.lastIndexOf('.')));
    }

    public String entryName() {
        return entry.substring(entry.lastIndexOf('.') + 1);
    }
}
