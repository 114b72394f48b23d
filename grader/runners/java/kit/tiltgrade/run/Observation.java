package tiltgrade.run;

import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;
import tiltgrade.run.Subject.Outcome;

/** What the code did with one case: the outcome of each call that returned, and the error of the one that did not. */
record Observation(List<Outcome> outcomes, Problem error) {
    /** Nearly all of a runner's output is written here, so it goes straight into one buffer. */
    static Json.Raw toJson(List<List<Observation>> sets, boolean isTilt) {
        StringBuilder out = new StringBuilder("[");
        for (List<Observation> set : sets) {
            out.append('[');
            for (Observation observation : set) observation.write(out, isTilt);
            close(out, "],");
        }
        return new Json.Raw(close(out, "]").toString());
    }

    private void write(StringBuilder out, boolean isTilt) {
        out.append("{\"outcomes\":[");
        for (Outcome outcome : outcomes) {
            Json.write(out.append(isTilt ? "{\"changed\":" : "{\"answer\":"), outcome.returned());
            if (isTilt) Json.write(out.append(",\"gained\":"), outcome.gained() == null ? "no int" : outcome.gained());
            if (outcome.board() != null) Json.write(out.append(",\"board\":"), outcome.board());
            out.append(",\"perspective\":\"").append(outcome.perspective().name()).append("\"},");
        }
        close(out, "]");
        if (error != null) Json.write(out.append(",\"error\":"), error);
        out.append("},");
    }

    /** Ends a list, in place of its last comma. */
    private static StringBuilder close(StringBuilder out, String ending) {
        if (out.charAt(out.length() - 1) == ',') out.setLength(out.length() - 1);
        return out.append(ending);
    }
}
