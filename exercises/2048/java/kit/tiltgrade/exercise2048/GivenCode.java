package tiltgrade.exercise2048;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tiltgrade.check.ClassView;
import tiltgrade.check.Redirect;
import tiltgrade.check.Reference;

/** Recognises the course's own code in a model, above all that through which {@code tilt} reaches the predicates. */
final class GivenCode {

    static final List<String> PREDICATES = List.of("emptySpaceExists", "maxTileExists", "atLeastOneMoveExists");
    /** The given method through which {@code tilt} reaches the predicates, though the student wrote no such call. */
    static final String CHECK = "checkGameOver";

    /** What the terms call the field that holds the board. */
    static final List<String> BOARD_FIELDS = List.of("board", "_board");

    private static final String ASKS_OF_A_BOARD = "(Lgame2048/Board;)Z";
    private static final String GAME_OVER = GameOver.class.getName().replace('.', '/');
    /** aload_0, getfield, iload_1, iload_2, invokevirtual, areturn. */
    private static final List<Integer> PASSES_ON = List.of(0x2a, 0xb4, 0x1b, 0x1c, 0xb6, 0xb0);

    private GivenCode() {}

    /** Has {@link GameOver} answer for the predicates in {@code checkGameOver()}, and in the method that it asks. */
    static List<Redirect> redirects(ClassView model) {
        Reference check = model.member(CHECK, "()V");
        List<Reference> callers = new ArrayList<>(List.of(check));
        for (Reference called : model.usedBy(check)) {
            boolean asks =
                called.descriptor().equals(ASKS_OF_A_BOARD) || called.equals(model.member("gameOver", "()Z"));
            if (asks && !isPredicate(model, called)) callers.add(called);
        }
        List<Redirect> redirects = new ArrayList<>();
        for (Reference caller : callers) {
            for (Reference called : model.usedBy(caller)) {
                if (isPredicate(model, called)) redirects.add(
                    new Redirect(caller, called, new Reference(GAME_OVER, called.name(), ASKS_OF_A_BOARD))
                );
            }
        }
        return redirects;
    }

    /** Whether a method is {@code checkGameOver}, or one that it asks and that is no predicate. */
    static boolean checksGameOver(String method, String code) {
        if (method.equals(CHECK)) return true;
        String caller = CHECK + "\\s*\\(\\s*\\)\\s*\\{[^{}]*\\b" + Pattern.quote(method) + "\\s*\\(";
        return !PREDICATES.contains(method) && Pattern.compile(caller).matcher(code).find();
    }

    /** Whether {@code tile} is still {@code return board.tile(col, row)}, so the board can be read instead. */
    static boolean passesTileOn(ClassView model, Pieces pieces) {
        String descriptor = "(II)" + pieces.tileClass().descriptorString();
        Reference tile = model.member("tile", descriptor);
        Reference ofBoard = new Reference(pieces.boardClass().getName().replace('.', '/'), "tile", descriptor);
        List<Reference> used = model.usedBy(tile);
        return (
            model.opcodes(tile).equals(PASSES_ON) &&
            BOARD_FIELDS.contains(used.get(0).name()) &&
            used.get(1).equals(ofBoard)
        );
    }

    private static boolean isPredicate(ClassView model, Reference called) {
        return (
            PREDICATES.contains(called.name()) &&
            called.descriptor().equals(ASKS_OF_A_BOARD) &&
            model.declaresStatic(called)
        );
    }
}
