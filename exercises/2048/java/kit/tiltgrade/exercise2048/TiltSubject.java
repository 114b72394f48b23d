package tiltgrade.exercise2048;

import game2048.Side;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Observable;
import tiltgrade.common.Json;
import tiltgrade.common.Message;
import tiltgrade.run.Case;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/**
 * Calls a method that moves the tiles of a model. It reads the model as the course's window does, through {@code tile}
 * and {@code score}, wherever its tiles are.
 */
@SuppressWarnings("deprecation")
final class TiltSubject implements Subject {

    /** How a term makes a model. */
    interface Maker {
        Object make(int[][] values, int score, int bestScore) throws ReflectiveOperationException;
    }

    /** Makes one call of the task. It gives {@code changed}, or null in a term that does not ask for that. */
    interface Mover {
        Object move(Object model, Side side, BoardCase.Target target) throws ReflectiveOperationException;
    }

    private final Pieces pieces;
    private final Maker maker;
    private final Mover mover;
    private final Method tile;
    private final Method score;
    private final Method addTile;
    private final Field boardField;
    private final boolean passesTileOn;
    private final Context context;
    private final MoveLog moves;
    private boolean notified;

    TiltSubject(Class<?> model, Pieces pieces, Maker maker, Mover mover, Context context) throws Missing {
        this.pieces = pieces;
        this.maker = maker;
        this.mover = mover;
        this.context = context;
        moves = new MoveLog(context);
        passesTileOn = GivenCode.passesTileOn(context.entry(), pieces);
        tile = Members.required(model, "public Tile tile(int col, int row)", "tile", int.class, int.class);
        score = Members.required(model, "public int score()", "score");
        addTile = Members.method(model, "addTile", pieces.tileClass());
        boardField = Members.board(model, pieces.boardClass());
    }

    @Override
    public void run(Case asked, List<Json.Writable> outcomes) throws ReflectiveOperationException, Missing {
        BoardCase question = (BoardCase) asked;
        int size = question.board().length;
        BoardCase.beginCall(size);
        Object model = maker.make(
            BoardCase.copyOf(question.board()),
            (int) question.startScore(),
            (int) question.bestScore()
        );
        notified = false;
        if (model instanceof Observable observable) observable.addObserver((source, detail) -> notified = true);

        for (int call = 0; call < question.calls(); call++) {
            // Read before the events, which must leave it alone.
            Object before = score.invoke(model);
            moves.watch(null);
            for (BoardCase.Event event : question.events().get(call)) enact(event, model, size);
            moves.watch(gridOf(boardOf(model)));
            Object changed = mover.move(
                model,
                question.sides().get(call),
                question.targets().isEmpty() ? null : question.targets().get(call)
            );
            Subject.requireNotHalted();
            Outcome outcome = observe(model, size, changed, before);
            if (outcomes.isEmpty() && Boolean.TRUE.equals(changed) && !isAnnounced(model)) {
                if (!Arrays.deepEquals(outcome.board(), question.board())) context.warn(
                    "not-redrawn",
                    Message.of("2048.java.not-redrawn")
                );
            }
            Subject.requireNotHalted();
            outcomes.add(outcome);
            BoardCase.beginCall(size);
        }
    }

    private void enact(BoardCase.Event event, Object model, int size) throws ReflectiveOperationException, Missing {
        if (event instanceof BoardCase.OtherModel other) {
            BoardCase.beginCall(other.board().length);
            mover.move(maker.make(BoardCase.copyOf(other.board()), 0, 0), other.side(), null);
        } else if (event instanceof BoardCase.Add add) {
            if (addTile != null) addTile.invoke(model, pieces.newTile(add.value(), add.col(), add.row()));
            else if (boardOf(model) != null) gridOf(boardOf(model)).add(add.value(), add.col(), add.row());
            else throw Missing.method(model.getClass(), "addTile", "public void addTile(Tile tile)");
        }
        Subject.requireNotHalted();
        BoardCase.beginCall(size);
    }

    private Outcome observe(Object model, int size, Object changed, Object before) throws ReflectiveOperationException {
        Object board = boardOf(model);
        Grid grid = gridOf(board);
        Side perspective = grid == null ? Side.NORTH : grid.perspective();
        if (grid != null) grid.faceNorth();
        // Asking for each cell by reflection would take longer than the tilt did.
        boolean isPlain = passesTileOn && grid != null && board.getClass() == pieces.boardClass() && grid.size == size;
        int[][] rows = isPlain ? grid.rows() : askForTiles(model, size);
        Object gained =
            before instanceof Integer from && score.invoke(model) instanceof Integer to
                ? (Object) ((long) to - from)
                : "no int";
        return new Outcome(null, changed, gained, null, perspective, rows);
    }

    private int[][] askForTiles(Object model, int size) throws ReflectiveOperationException {
        int[][] rows = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) rows[size - 1 - row][col] = pieces.valueOf(
                tile.invoke(model, col, row)
            );
        }
        return rows;
    }

    private boolean isAnnounced(Object model) {
        return notified || !(model instanceof Observable observable) || observable.hasChanged();
    }

    private Grid gridOf(Object board) {
        return board == null ? null : pieces.gridOf(board);
    }

    /** Asked for anew each time, since a tilt may put another board in its place. */
    private Object boardOf(Object model) throws IllegalAccessException {
        return boardField == null ? null : boardField.get(model);
    }
}
