package tiltgrade.common;

import java.util.List;

/** The names that the exercise fixes. Classes are named as class files name them, with slashes. */
public final class Exercise {

    public static final String PACKAGE = "game2048";
    public static final String MODEL = "game2048/Model";
    public static final String TILT = "tilt";
    public static final List<String> PREDICATES = List.of("emptySpaceExists", "maxTileExists", "atLeastOneMoveExists");
    /** The given method through which {@code tilt} reaches the predicates, though the student wrote no such call. */
    public static final String GIVEN_CHECK = "checkGameOver";
    /** What a submission is compiled against. */
    public static final List<String> KIT_CLASSES = List.of(
        "game2048/Board",
        "game2048/Tile",
        "game2048/Side",
        "game2048/Main",
        "game2048/DoesNotCompile"
    );

    private Exercise() {}
}
