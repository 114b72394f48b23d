package tiltgrade.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tiltgrade.common.Exercise;

/** Finds the tasks that are as the skeleton left them: they return false, and look at nothing. */
final class Stubs {

    /** Statements that only carry a false value to the end, without their white space. */
    private static final Pattern IDLE_BODY = Pattern.compile(
        "[^(){};]*+\\)\\{(boolean\\w++;|\\w++=false;|" +
            Exercise.GIVEN_CHECK +
            "\\(\\);|if\\(\\w++\\)(\\{setChanged\\(\\);}|setChanged\\(\\);)){0,6}" +
            "return(false|changed);}"
    );

    private Stubs() {}

    static List<String> in(String code) {
        StringBuilder packed = new StringBuilder();
        for (char letter : code.toCharArray()) {
            if (letter > ' ') packed.append(letter);
        }
        List<String> tasks = new ArrayList<>(Exercise.PREDICATES);
        tasks.add(Exercise.TILT);
        tasks.removeIf(task -> !isStub(packed.toString(), "boolean" + task + "("));
        return tasks;
    }

    private static boolean isStub(String packed, String heading) {
        int start = packed.indexOf(heading);
        return (
            start >= 0 &&
            IDLE_BODY.matcher(packed)
                .region(start + heading.length(), packed.length())
                .lookingAt()
        );
    }
}
