package tiltgrade.compile;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltgrade.common.Message;
import tiltgrade.compile.Javac.Fault;

/** Recognises code that may compile at home, where the JDK is newer than the grader's. */
final class NewerJava {

    /** What a version of Java added: these names, in the types that the compiler's "location" matches. */
    private record Addition(int version, String names, String location) {}

    private static final String ENDS = "(get|add|remove)(First|Last)|reversed";
    private static final List<Addition> ADDITIONS = List.of(
        new Addition(18, "ceilDiv|ceilMod|divideExact|floorDivExact|ceilDivExact", "java\\.lang\\.(Strict)?Math"),
        new Addition(19, "new(Linked)?Hash(Map|Set)", "java\\.util\\.\\w*Hash\\w+"),
        new Addition(21, ENDS, "java\\.util\\.(\\w*List|\\w*Deque|Vector|Stack|(LinkedHash|Sorted|Navigable|Tree)Set)"),
        new Addition(21, "(pollF|f)irstEntry|(pollL|l)astEntry|put(First|Last)", "java\\.util\\.LinkedHashMap"),
        new Addition(21, "sequenced\\w+|reversed", "java\\.util\\.(LinkedHash|Sorted|Navigable|Tree)Map"),
        new Addition(21, "clamp", "java\\.lang\\.(Strict)?Math"),
        new Addition(21, "repeat", "java\\.lang\\.StringBu(ilder|ffer)"),
        new Addition(21, "splitWithDelimiters", "java\\.lang\\.String"),
        new Addition(21, "Sequenced(Collection|Set|Map)", "\\S+"),
        new Addition(24, "gather", "java\\.util\\.stream\\.Stream"),
        new Addition(24, "Gatherers?", "\\S+"),
        new Addition(25, "IO", "\\S+")
    );
    private static final Pattern UNKNOWN = Pattern.compile(
        "; symbol: \\w+ (\\w+).*; location: (?:variable \\S+ of type|\\w+) ([\\w.]+)"
    );
    private static final int RUNNING = Runtime.version().feature();

    private NewerJava() {}

    /** Null where the error has another cause. */
    static Message explain(Fault fault) {
        if (fault.code().contains("preview.feature.disabled") || fault.code().endsWith("underscore.as.identifier")) {
            return Message.of("java.newer-syntax", "running", RUNNING, "error", fault.message());
        }
        Matcher unknown = UNKNOWN.matcher(fault.message());
        if (!unknown.find()) return null;
        String name = unknown.group(1);
        for (Addition each : ADDITIONS) {
            if (each.version() > RUNNING && name.matches(each.names()) && unknown.group(2).matches(each.location())) {
                return Message.of("java.newer-library", "name", name, "version", each.version(), "running", RUNNING);
            }
        }
        return null;
    }
}
