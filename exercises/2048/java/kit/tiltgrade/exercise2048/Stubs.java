package tiltgrade.exercise2048;

import java.util.regex.Pattern;
import tiltgrade.compile.Source;

/** Tells the tasks that are as a term's skeleton left them. */
final class Stubs {

    /** The bodies that the skeletons have, without their white space. */
    private static final Pattern IDLE_BODY = Pattern.compile(
        String.join(
            "|",
            // Statements that only carry a false value, or none, to the end.
            "\\{(boolean\\w++;|\\w++=false;|checkGameOver\\(\\);|if\\(\\w++\\)(\\{setChanged\\(\\);}|setChanged\\(\\);)){0,6}(return(false|changed|0)?;)?}",
            // The variables that 2024 gives for moving one tile.
            "\\{Tile\\w++=board\\.tile\\(x,y\\);int\\w++=\\w++\\.value\\(\\);int\\w++=y;}",
            // A branch for each side, with nothing in it.
            "\\{(?=if)(if\\(side==Side\\.\\w++\\)|else|[{}]|return;|System\\.out\\.println\\(\"\\);){0,40}}"
        )
    );

    private Stubs() {}

    static boolean isStub(String task, Source entry) {
        boolean hasOne = false;
        for (var method : entry.methodBodies(null)) {
            if (!method.getKey().equals(task)) continue;
            if (!IDLE_BODY.matcher(method.getValue().replaceAll("\\s++", "")).matches()) return false;
            // A later method of this name is the other side of the conflict, and only the first side is compiled.
            if (entry.conflictIn(task) > 0) return true;
            hasOne = true;
        }
        return hasOne;
    }
}
