package tiltgrade.exercise2048;

import game2048.Board;
import game2048.BoardAccess;
import game2048.Tile;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.run.Case;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

final class PredicateSubject implements Subject {

    private final Method predicate;
    private final MoveLog moves;

    PredicateSubject(Class<?> model, Context context) throws Missing {
        String task = context.task().method();
        moves = new MoveLog(context);
        predicate = Members.method(model, task, Board.class);
        if (predicate == null || !Modifier.isStatic(predicate.getModifiers())) {
            throw Missing.method(model, task, "public static boolean " + task + "(Board b)");
        }
    }

    @Override
    public void run(Case asked, List<Json.Writable> outcomes) throws ReflectiveOperationException {
        BoardCase question = (BoardCase) asked;
        Board board = new Board(question.board(), 0);
        for (List<BoardCase.Event> events : question.events()) {
            BoardAccess.faceNorth(board);
            for (BoardCase.Event event : events) {
                if (event instanceof BoardCase.Add add) board.addTile(Tile.create(add.value(), add.col(), add.row()));
                if (event instanceof BoardCase.Move move) moveIfPossible(board, move);
            }
            moves.watch(board);
            outcomes.add(ask(board, question.board()));
        }
    }

    /** It is not possible only where the code has changed the board, which is a fault of the call before. */
    private static void moveIfPossible(Board board, BoardCase.Move move) {
        Tile tile = board.tile(move.fromCol(), move.fromRow());
        Tile target = board.tile(move.col(), move.row());
        if (tile != null && (target == null || target.value() == tile.value())) {
            BoardAccess.place(board, move.col(), move.row(), tile);
        }
    }

    private Outcome ask(Board board, int[][] given) throws ReflectiveOperationException {
        BoardCase.beginCall(board.size());
        Object answer = Outcome.describe(predicate.invoke(null, board), predicate.getReturnType());
        Subject.requireNotHalted();
        int[][] after = BoardAccess.rows(board);
        return new Outcome(
            answer,
            null,
            null,
            BoardAccess.perspective(board),
            Arrays.deepEquals(after, given) ? null : after
        );
    }
}
