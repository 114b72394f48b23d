package tiltgrade.exercise2048;

import game2048.Board;
import game2048.BoardAccess;
import game2048.Side;
import game2048.Tile;
import java.lang.reflect.Constructor;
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

/** Reads a model as the course's window does, through {@code tile} and {@code score}, wherever its tiles are. */
@SuppressWarnings("deprecation")
final class TiltSubject implements Subject {

    private final Constructor<?> constructor;
    private final Method tilt;
    private final Method tile;
    private final Method score;
    private final Method addTile;
    private final Field boardField;
    private final boolean passesTileOn;
    private final Context context;
    private final MoveLog moves;
    private boolean notified;

    TiltSubject(Class<?> model, Context context) throws Missing {
        this.context = context;
        moves = new MoveLog(context);
        passesTileOn = GivenCode.passesTileOn(context.entry());
        tilt = Members.required(model, "public boolean tilt(Side side)", "tilt", Side.class);
        tile = Members.required(model, "public Tile tile(int col, int row)", "tile", int.class, int.class);
        score = Members.required(model, "public int score()", "score");
        addTile = Members.method(model, "addTile", Tile.class);
        boardField = Members.board(model);
        try {
            constructor = model.getDeclaredConstructor(int[][].class, int.class, int.class, boolean.class);
            constructor.setAccessible(true);
        } catch (NoSuchMethodException absent) {
            throw Missing.constructor(model, "Model(int[][] values, int score, int maxScore, boolean gameOver)");
        }
    }

    @Override
    public void run(Case asked, List<Json.Writable> outcomes) throws ReflectiveOperationException, Missing {
        BoardCase question = (BoardCase) asked;
        int size = question.board().length;
        BoardCase.beginCall(size);
        Object model = constructor.newInstance(
            BoardCase.copyOf(question.board()),
            (int) question.startScore(),
            (int) question.bestScore(),
            false
        );
        notified = false;
        if (model instanceof Observable observable) observable.addObserver((source, detail) -> notified = true);

        for (int call = 0; call < question.calls(); call++) {
            Side side = question.sides().get(call);
            // Read before the events, which must leave it alone.
            Object before = score.invoke(model);
            moves.watch(null);
            for (BoardCase.Event event : question.events().get(call)) enact(event, model, size);
            moves.watch(boardOf(model));
            Object changed = Outcome.describe(tilt.invoke(model, side), tilt.getReturnType());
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
            tilt.invoke(constructor.newInstance(BoardCase.copyOf(other.board()), 0, 0, false), other.side());
        } else if (event instanceof BoardCase.Add add) {
            Tile added = Tile.create(add.value(), add.col(), add.row());
            if (addTile != null) addTile.invoke(model, added);
            else if (boardOf(model) != null) boardOf(model).addTile(added);
            else throw Missing.method(model.getClass(), "addTile", "public void addTile(Tile tile)");
        }
        Subject.requireNotHalted();
        BoardCase.beginCall(size);
    }

    private Outcome observe(Object model, int size, Object changed, Object before) throws ReflectiveOperationException {
        Board board = boardOf(model);
        Side perspective = board == null ? Side.NORTH : BoardAccess.perspective(board);
        if (board != null) BoardAccess.faceNorth(board);
        // Asking for each cell by reflection would take longer than the tilt did.
        boolean isPlain = passesTileOn && board != null && board.getClass() == Board.class && board.size() == size;
        int[][] rows = isPlain ? BoardAccess.rows(board) : askForTiles(model, size);
        Object gained =
            before instanceof Integer from && score.invoke(model) instanceof Integer to
                ? (Object) ((long) to - from)
                : "no int";
        return new Outcome(null, changed, gained, perspective, rows);
    }

    private int[][] askForTiles(Object model, int size) throws ReflectiveOperationException {
        int[][] rows = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                rows[size - 1 - row][col] = BoardAccess.valueOf(
                    tile.invoke(model, col, row) instanceof Tile found ? found : null
                );
            }
        }
        return rows;
    }

    private boolean isAnnounced(Object model) {
        return notified || !(model instanceof Observable observable) || observable.hasChanged();
    }

    /** Asked for anew each time, since a tilt may put another board in its place. */
    private Board boardOf(Object model) throws IllegalAccessException {
        return boardField == null ? null : (Board) boardField.get(model);
    }
}
