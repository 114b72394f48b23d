package tiltgrade.exercise2048;

import java.util.regex.Pattern;

/** Finds the tasks that are as the skeleton left them: they return false, and look at nothing. */
final class Stubs {

    /** Statements that only carry a false value to the end, without their white space. */
    private static final Pattern IDLE_BODY = Pattern.compile(
        "[^(){};]*+\\)\\{(boolean\\w++;|\\w++=false;|" +
            GivenCode.CHECK +
            "\\(\\);|if\\(\\w++\\)(\\{setChanged\\(\\);}|setChanged\\(\\);)){0,6}" +
            "return(false|changed);}"
    );

    private Stubs() {}

    static boolean isStub(String task, String code) {
        StringBuilder packed = new StringBuilder();
        for (char letter : code.toCharArray()) {
            if (letter > ' ') packed.append(letter);
        }
        return isIdle(packed.toString(), "boolean" + task + "(");
    }

    private static boolean isIdle(String packed, String heading) {
        int start = packed.indexOf(heading);
        return (
            start >= 0 &&
            IDLE_BODY.matcher(packed)
                .region(start + heading.length(), packed.length())
                .lookingAt()
        );
    }
}
