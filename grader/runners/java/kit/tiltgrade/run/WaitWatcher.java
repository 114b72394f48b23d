package tiltgrade.run;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Notices code that waits, as on an empty queue. Waiting uses no steps and no CPU time, so nothing else would end it. */
public final class WaitWatcher extends Thread {

    private static final long NANOS_BETWEEN_LOOKS = 100_000_000;
    /** A thread that only waits for its turn on a busy machine is not counted, so this can be low. */
    private static final int MAX_WAITS_SEEN = 10;

    private final Thread worker;
    private final Consumer<StackTraceElement[]> onStuck;
    private boolean isRunning;
    private int waitsSeen;

    public WaitWatcher(Thread worker, Consumer<StackTraceElement[]> onStuck) {
        this.worker = worker;
        this.onStuck = onStuck;
        start();
    }

    public synchronized void begin() {
        isRunning = true;
        waitsSeen = 0;
    }

    public synchronized void end() {
        isRunning = false;
    }

    @Override
    public void run() {
        while (true) {
            LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
            look();
        }
    }

    private synchronized void look() {
        State state = worker.getState();
        boolean waits = isRunning && (state == State.WAITING || state == State.TIMED_WAITING);
        if (waits && ++waitsSeen == MAX_WAITS_SEEN) onStuck.accept(worker.getStackTrace());
    }
}
