package tiltgrade.guest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What was printed, with a line that comes very often kept once, with its count. As transcript.ts does. */
final class Transcript {

    private static final int MANY = 100;
    /** As in protocol.ts. */
    private static final int MAX_OUTPUT = 4000;
    private static final int MAX_READ = 4_000_000;

    private final List<String> lines = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private int kept;
    private int read;

    boolean isFull() {
        return kept > MAX_OUTPUT || read > MAX_READ;
    }

    void add(String line) {
        int count = counts.merge(line, 1, Integer::sum);
        if (count < MANY) lines.add(line);
        if (count == 1) kept += line.length();
        read += line.length();
    }

    String text() {
        StringBuilder text = new StringBuilder();
        Map<String, Integer> left = new HashMap<>(counts);
        for (String line : lines) {
            Integer count = left.get(line);
            if (count == null || text.length() > MAX_OUTPUT) continue;
            if (count < MANY) text.append(line);
            else text.append(line.stripTrailing() + " [\u00d7 " + left.remove(line) + (isFull() ? "+" : "") + "]\n");
        }
        return text.substring(0, Math.min(text.length(), MAX_OUTPUT + 1));
    }
}
