package tiltgrade.run;

import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;

/** What the code did with one case: the outcome of each call that returned, and the error of the one that did not. */
record Observation(List<Json.Writable> outcomes, Problem error) implements Json.Writable {
    @Override
    public void writeTo(StringBuilder out) {
        out.append("{\"outcomes\":[");
        for (int at = 0; at < outcomes.size(); at++) outcomes.get(at).writeTo(at == 0 ? out : out.append(','));
        out.append(']');
        if (error != null) Json.write(out.append(",\"error\":"), error);
        out.append('}');
    }
}
