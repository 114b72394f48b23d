package tiltgrade.exercise2048;

import tiltgrade.common.Message;
import tiltgrade.common.Problem;

/** What the given classes throw. Each is of the class that the course's own would throw, so a student can catch it. */
public final class BoardErrors {

    private BoardErrors() {}

    public static RuntimeException offBoard(int col, int row, int size) {
        class OffBoard extends ArrayIndexOutOfBoundsException implements Problem.Thrown {

            OffBoard() {
                super("(" + col + ", " + row + ")");
            }

            @Override
            public Problem problem() {
                return new Problem(
                    "off-board",
                    Message.of("2048.java.off-board", "col", col, "row", row, "last", size - 1)
                );
            }
        }
        return new OffBoard();
    }

    public static Error differentTile(int value, int target, int col, int row) {
        class DifferentTile extends AssertionError implements Problem.Thrown {

            DifferentTile() {
                super(cannotMove(value, target));
            }

            @Override
            public Problem problem() {
                return ontoDifferentTile(value, target, col, row);
            }
        }
        return new DifferentTile();
    }

    /** From 2024 on. */
    public static RuntimeException differentTileAsArgument(int value, int target, int col, int row) {
        return new BadArgument(cannotMove(value, target), ontoDifferentTile(value, target, col, row));
    }

    /** From Summer 2024 on. */
    public static RuntimeException noTileAsArgument() {
        return new BadArgument("no tile", new Problem("empty-cell", Message.of("2048.java.no-tile-argument")));
    }

    public static RuntimeException noTile() {
        return new Null("empty-cell", "2048.java.no-tile");
    }

    public static RuntimeException noSide() {
        return new Null("other", "2048.java.no-side");
    }

    /** What a student sees who catches the error and prints it. Reports use the problem, in the reader's language. */
    private static String cannotMove(int value, int target) {
        return value + " cannot move onto " + target;
    }

    private static Problem ontoDifferentTile(int value, int target, int col, int row) {
        return new Problem(
            "different-tile",
            Message.of("2048.java.different-tile", "value", value, "target", target, "col", col, "row", row)
        );
    }

    private static final class BadArgument extends IllegalArgumentException implements Problem.Thrown {

        private final transient Problem problem;

        BadArgument(String detail, Problem problem) {
            super(detail);
            this.problem = problem;
        }

        @Override
        public Problem problem() {
            return problem;
        }
    }

    private static final class Null extends NullPointerException implements Problem.Thrown {

        private final transient Problem problem;

        Null(String kind, String code) {
            problem = new Problem(kind, Message.of(code));
        }

        @Override
        public Problem problem() {
            return problem;
        }
    }
}
