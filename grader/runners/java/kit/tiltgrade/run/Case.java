package tiltgrade.run;

import game2048.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One question for a task. A predicate has no sides. */
public record Case(int[][] board, long startScore, List<Side> sides) {
    public static List<List<Case>> readSets(Object json) {
        List<List<Case>> sets = new ArrayList<>();
        for (Object set : (List<?>) json) {
            List<Case> cases = new ArrayList<>();
            for (Object each : (List<?>) set) cases.add(read((Map<?, ?>) each));
            sets.add(cases);
        }
        return sets;
    }

    private static Case read(Map<?, ?> json) {
        List<?> rows = (List<?>) json.get("board");
        int[][] board = new int[rows.size()][rows.size()];
        for (int row = 0; row < board.length; row++) {
            List<?> values = (List<?>) rows.get(row);
            for (int col = 0; col < board.length; col++) board[row][col] = ((Long) values.get(col)).intValue();
        }
        List<Side> sides = new ArrayList<>();
        for (Object side : (List<?>) json.get("sides")) sides.add(Side.valueOf((String) side));
        return new Case(board, (Long) json.get("startScore"), sides);
    }

    /** Cases are kept for the next submission, so one is never handed the array itself. */
    int[][] copyOfBoard() {
        int[][] copy = board.clone();
        for (int row = 0; row < copy.length; row++) copy[row] = copy[row].clone();
        return copy;
    }
}
