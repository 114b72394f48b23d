package tiltgrade.run;

import game2048.Board;
import game2048.Insides;
import game2048.Side;
import game2048.Tile;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Observable;
import tiltgrade.guest.Guard;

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
    private final Runnable onUnannounced;
    private boolean notified;

    /** {@code onUnannounced} is told of a tilt that changed the board and would not have the window redrawn. */
    TiltSubject(Class<?> model, boolean passesTileOn, Runnable onUnannounced) throws NoSuchMethodException {
        this.passesTileOn = passesTileOn;
        this.onUnannounced = onUnannounced;
        tilt = required(Members.method(model, "tilt", Side.class), "public boolean tilt(Side side)");
        tile = required(Members.method(model, "tile", int.class, int.class), "public Tile tile(int col, int row)");
        score = required(Members.method(model, "score"), "public int score()");
        addTile = Members.method(model, "addTile", Tile.class);
        boardField = Members.board(model);
        try {
            constructor = model.getDeclaredConstructor(int[][].class, int.class, int.class, boolean.class);
            constructor.setAccessible(true);
        } catch (NoSuchMethodException absent) {
            throw new NoSuchMethodException(
                "the constructor \"Model(int[][] values, int score, int maxScore, boolean gameOver)\""
            );
        }
    }

    private static Method required(Method method, String heading) throws NoSuchMethodException {
        if (method == null) throw new NoSuchMethodException("a method \"" + heading + "\"");
        return method;
    }

    @Override
    public void run(Case question, List<Outcome> outcomes, Trace trace) throws ReflectiveOperationException {
        int size = question.board().length;
        Guard.beginCall(size);
        Object model = constructor.newInstance(Case.copyOf(question.board()), (int) question.startScore(), (int) question.bestScore(), false);
        notified = false;
        if (model instanceof Observable observable) observable.addObserver((source, detail) -> notified = true);

        for (int call = 0; call < question.calls(); call++) {
            Side side = question.sides().get(call);
            // Read before the events, which must leave it alone.
            Object before = score.invoke(model);
            if (trace != null) trace.watch(null);
            for (Case.Event event : question.events().get(call)) enact(event, model, size);
            if (trace != null) trace.watch(boardOf(model));
            Object changed = Subject.describe(tilt.invoke(model, side), tilt.getReturnType());
            Subject.requireNotHalted();
            Outcome outcome = observe(model, size, changed, before);
            if (outcomes.isEmpty() && Boolean.TRUE.equals(changed) && !isAnnounced(model)) {
                if (!Arrays.deepEquals(outcome.board(), question.board())) onUnannounced.run();
            }
            Subject.requireNotHalted();
            outcomes.add(outcome);
            Guard.beginCall(size);
        }
    }

    private void enact(Case.Event event, Object model, int size) throws ReflectiveOperationException {
        if (event instanceof Case.OtherModel other) {
            Guard.beginCall(other.board().length);
            tilt.invoke(constructor.newInstance(Case.copyOf(other.board()), 0, 0, false), other.side());
        } else if (event instanceof Case.Add add) {
            Tile added = Tile.create(add.value(), add.col(), add.row());
            if (addTile != null) addTile.invoke(model, added);
            else if (boardOf(model) != null) boardOf(model).addTile(added);
            else throw new IllegalStateException("Model lacks the given method \"public void addTile(Tile tile)\".");
        }
        Subject.requireNotHalted();
        Guard.beginCall(size);
    }

    private Outcome observe(Object model, int size, Object changed, Object before) throws ReflectiveOperationException {
        Board board = boardOf(model);
        Side perspective = board == null ? Side.NORTH : Insides.perspective(board);
        if (board != null) Insides.faceNorth(board);
        // Asking for each cell by reflection would take longer than the tilt did.
        boolean isPlain = passesTileOn && board != null && board.getClass() == Board.class && board.size() == size;
        int[][] rows = isPlain ? Insides.rows(board) : askForTiles(model, size);
        Long gained =
            before instanceof Integer from && score.invoke(model) instanceof Integer to
                ? (Long) ((long) to - from)
                : null;
        return new Outcome(changed, gained, perspective, rows);
    }

    private int[][] askForTiles(Object model, int size) throws ReflectiveOperationException {
        int[][] rows = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                rows[size - 1 - row][col] = Insides.valueOf(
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
