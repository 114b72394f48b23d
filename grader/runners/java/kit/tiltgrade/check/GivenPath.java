package tiltgrade.check;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import tiltgrade.check.ClassFile.Declared;
import tiltgrade.check.ConstantPool.Reference;
import tiltgrade.common.Exercise;

/** Recognises the course's own code in a model, above all that through which {@code tilt} reaches the predicates. */
final class GivenPath {

    private static final String ASKS_OF_A_BOARD = "(Lgame2048/Board;)Z";
    private static final Reference BOARD_TILE = new Reference("game2048/Board", "tile", "(II)Lgame2048/Tile;");
    /** aload_0, getfield, iload_1, iload_2, invokevirtual, areturn. */
    private static final List<Integer> PASSES_ON = List.of(0x2a, 0xb4, 0x1b, 0x1c, 0xb6, 0xb0);

    private GivenPath() {}

    /** {@code checkGameOver()}, and the method to which it hands the board. */
    static List<Declared> in(ClassFile model) {
        List<Declared> path = new ArrayList<>();
        Declared check = model.find(Exercise.GIVEN_CHECK, "()V");
        if (check == null || check.code() == null) return path;
        path.add(check);
        Code code = new Code(model, check);
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            if (!code.usesMember(pc)) continue;
            Reference called = model.pool.reference(code.constant(pc));
            if (asksOfABoard(model, called) && !isPredicate(model, called)) path.add(
                model.find(called.name(), ASKS_OF_A_BOARD)
            );
        }
        return path;
    }

    /** Whether {@code tile} is still {@code return board.tile(col, row)}, so the board can be read instead. */
    static boolean passesTileOn(ClassFile model) {
        Declared tile = model.find(BOARD_TILE.name(), BOARD_TILE.descriptor());
        if (tile == null || tile.code() == null) return false;
        Code code = new Code(model, tile);
        List<Integer> opcodes = new ArrayList<>();
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) opcodes.add(code.opcode(pc));
        return (
            opcodes.equals(PASSES_ON) &&
            model.pool.reference(code.constant(1)).name().equals("board") &&
            model.pool.reference(code.constant(6)).owner().equals(BOARD_TILE.owner()) &&
            model.pool.reference(code.constant(6)).name().equals(BOARD_TILE.name())
        );
    }

    static boolean isPredicate(ClassFile model, Reference called) {
        return (
            asksOfABoard(model, called) &&
            Exercise.PREDICATES.contains(called.name()) &&
            Modifier.isStatic((int) (model.find(called.name(), ASKS_OF_A_BOARD).heading() >> 32))
        );
    }

    private static boolean asksOfABoard(ClassFile model, Reference called) {
        return (
            called.owner().equals(model.name) &&
            called.descriptor().equals(ASKS_OF_A_BOARD) &&
            model.find(called.name(), ASKS_OF_A_BOARD) != null
        );
    }
}
