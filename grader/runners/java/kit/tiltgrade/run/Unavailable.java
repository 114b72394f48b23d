package tiltgrade.run;

import tiltgrade.common.Json;
import tiltgrade.common.Problem;

/** The task cannot be run at all, for a reason that lies in the submission. */
final class Unavailable extends Exception {

    private static final long serialVersionUID = 1;

    final transient Json.Raw reply;

    Unavailable(String status, Problem problem) {
        reply = Json.object("type", "unavailable", "status", status, "error", problem.as(null));
    }
}
