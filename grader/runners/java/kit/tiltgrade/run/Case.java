package tiltgrade.run;

/** One question for a task, as its binding has read it. It is kept for the next submission, so it must never change. */
public interface Case {
    /** How many outcomes it has. */
    int calls();
}
