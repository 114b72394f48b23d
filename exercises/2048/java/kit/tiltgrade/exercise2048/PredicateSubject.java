package tiltgrade.exercise2048;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.run.Case;
import tiltgrade.run.Subject;

/** Asks a predicate about one board, once for each list of events. */
final class PredicateSubject implements Subject {

    /** Sets up a board with these values, to be asked about. */
    interface Setting {
        Asked on(int[][] values) throws ReflectiveOperationException;
    }

    /** A board, and the object and the arguments with which the predicate is called. */
    record Asked(Object board, Object self, Object... args) {}

    private final Method predicate;
    private final Pieces pieces;
    private final Setting setting;
    private final MoveLog moves;

    PredicateSubject(Method predicate, Pieces pieces, Setting setting, Context context) {
        this.predicate = predicate;
        this.pieces = pieces;
        this.setting = setting;
        moves = new MoveLog(context);
    }

    @Override
    public void run(Case asked, List<Json.Writable> outcomes) throws ReflectiveOperationException {
        BoardCase question = (BoardCase) asked;
        BoardCase.beginCall(question.board().length);
        Asked call = setting.on(BoardCase.copyOf(question.board()));
        Object board = call.board();
        Grid grid = pieces.gridOf(board);
        for (List<BoardCase.Event> events : question.events()) {
            grid.faceNorth();
            for (BoardCase.Event event : events) {
                if (event instanceof BoardCase.Add add) grid.add(add.value(), add.col(), add.row());
                if (event instanceof BoardCase.Move move) moveIfPossible(board, move);
            }
            moves.watch(grid);
            outcomes.add(ask(call, question.board()));
        }
    }

    /** It is not possible only where the code has changed the board, which is a fault of the call before. */
    private void moveIfPossible(Object board, BoardCase.Move move) {
        Grid grid = pieces.gridOf(board);
        int[][] rows = grid.rows();
        int value = rows[rows.length - 1 - move.fromRow()][move.fromCol()];
        int target = rows[rows.length - 1 - move.row()][move.col()];
        if (value == 0 || (target != 0 && target != value)) return;
        Object tile = grid.cells[grid.trueIndexOf(move.fromCol(), move.fromRow())];
        pieces.placer().place(board, move.col(), move.row(), tile);
    }

    private Outcome ask(Asked call, int[][] given) throws ReflectiveOperationException {
        Subject.requireNotHalted();
        BoardCase.beginCall(given.length);
        Object answer = Outcome.describe(predicate.invoke(call.self(), call.args()), predicate.getReturnType());
        Subject.requireNotHalted();
        Grid grid = pieces.gridOf(call.board());
        int[][] after = grid.rows();
        return new Outcome(answer, null, null, null, grid.perspective(), Arrays.deepEquals(after, given) ? null : after);
    }
}
