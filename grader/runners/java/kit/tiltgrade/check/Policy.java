package tiltgrade.check;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.BaseStream;
import tiltgrade.Binding;
import tiltgrade.common.Message;

/** Holds a submission's class files against the allow-list. Each method names what it refuses, or gives null. */
final class Policy {

    /** What the compiler uses for lambdas, strings, records and switches. */
    private static final Set<String> BOOTSTRAPS = Set.of(
        "java/lang/invoke/LambdaMetafactory",
        "java/lang/invoke/StringConcatFactory",
        "java/lang/runtime/ObjectMethods",
        "java/lang/runtime/SwitchBootstraps"
    );
    /** A member was found, and may be used. */
    private static final String ALLOWED = "";

    private final Map<String, ClassFile> own;
    private final List<String> given;
    private final Message givenName;

    Policy(Map<String, ClassFile> own, Binding binding) {
        given = binding.givenClasses();
        givenName = binding.givenName();
        this.own = own;
    }

    /** What to tell a student whose code uses something refused, which is named by a text or a message. */
    Message refusal(Object what) {
        return Message.of("java.refused", "what", what, "given", givenName);
    }

    /** For making an object of a class, or naming it in a literal. Either can initialise it and all above it. */
    String refusedClass(String name) {
        if (name.startsWith("[") || given.contains(name)) return null;
        if (!own.containsKey(name)) {
            Class<?> type = Library.find(name);
            return type != null && AllowList.isListed(type) ? null : name.replace('/', '.');
        }
        for (String parent : own.get(name).supertypes) {
            String refused = own.containsKey(parent) ? refusedClass(parent) : refusedParent(parent);
            if (refused != null) return refused;
        }
        return null;
    }

    /** A stream of the student's own could claim to be parallel, and so make the JDK's streams use other threads. */
    private String refusedParent(String name) {
        if (given.contains(name)) return null;
        Class<?> type = Library.find(name);
        boolean allowed =
            type != null && (type.isInterface() ? !BaseStream.class.isAssignableFrom(type) : AllowList.isWhole(type));
        return allowed ? null : name.replace('/', '.');
    }

    String refusedMember(Reference member) {
        String owner = member.owner().startsWith("[") ? "java/lang/Object" : member.owner();
        String parent = own.containsKey(owner) ? refusedClass(owner) : null;
        if (parent != null) return parent;
        String verdict = own.containsKey(owner) || refusedClass(owner) == null ? resolve(owner, member) : null;
        return verdict == null ? describe(owner.replace('/', '.'), member) : verdict.equals(ALLOWED) ? null : verdict;
    }

    /** The class of the JDK from which a usable class has this member, or null. */
    Class<?> declarerOf(Reference member) {
        String owner = member.owner();
        if (owner.startsWith("[") || refusedClass(owner) != null) return null;
        for (; own.containsKey(owner); owner = own.get(owner).supertypes.get(0)) {
            if (own.get(owner).find(member.name(), member.descriptor()) != null) return null;
        }
        return Library.declarer(Library.find(owner), member.name(), member.descriptor());
    }

    String refusedBootstrap(Reference method) {
        return BOOTSTRAPS.contains(method.owner()) ? null : describe(method.owner().replace('/', '.'), method);
    }

    /** Follows inheritance to whoever declares the member. Null if nobody does. */
    private String resolve(String owner, Reference member) {
        ClassFile file = own.get(owner);
        if (file == null) {
            Class<?> type = Library.declarer(Library.find(owner), member.name(), member.descriptor());
            if (type == null) return null;
            return allows(type, member) ? ALLOWED : describe(type.getName(), member);
        }
        if (file.find(member.name(), member.descriptor()) != null) {
            return file.isInterface ? refusedThroughInterface(member) : ALLOWED;
        }
        // Where several parents have it, each has to be allowed, whichever the JVM would choose.
        String verdict = null;
        for (String parent : file.supertypes) {
            String found = resolve(parent, member);
            if (found != null && (verdict == null || verdict.equals(ALLOWED))) verdict = found;
        }
        return verdict;
    }

    /** A class that extends one of the JDK's could implement the student's interface with a method that is refused. */
    private String refusedThroughInterface(Reference method) {
        for (ClassFile heir : own.values()) {
            Class<?> type = declarerOf(new Reference(heir.name, method.name(), method.descriptor()));
            if (type != null && !allows(type, method)) {
                return describe(type.getName(), method);
            }
        }
        return ALLOWED;
    }

    private boolean allows(Class<?> declarer, Reference member) {
        return (
            given.contains(AllowList.nameOf(declarer)) || AllowList.allows(declarer, member.name(), member.descriptor())
        );
    }

    private static String describe(String owner, Reference member) {
        return member.name().equals("<init>") ? "new " + owner : owner + "." + member.name();
    }
}
