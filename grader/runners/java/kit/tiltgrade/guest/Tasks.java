package tiltgrade.guest;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The stand-ins for java.util.concurrent: a pool that runs each task at once, on the thread whose steps are counted. */
public final class Tasks extends AbstractExecutorService {

    private boolean isShutdown;

    @Override
    public void execute(Runnable task) {
        task.run();
    }

    @Override
    public void shutdown() {
        isShutdown = true;
    }

    @Override
    public List<Runnable> shutdownNow() {
        shutdown();
        return List.of();
    }

    @Override
    public boolean isShutdown() {
        return isShutdown;
    }

    @Override
    public boolean isTerminated() {
        return isShutdown;
    }

    @Override
    public boolean awaitTermination(long time, TimeUnit unit) {
        return isShutdown;
    }

    public static ExecutorService Executors_newSingleThreadExecutor() {
        return new Tasks();
    }

    public static ExecutorService Executors_newCachedThreadPool() {
        return new Tasks();
    }

    public static ExecutorService Executors_newWorkStealingPool() {
        return new Tasks();
    }

    public static ExecutorService Executors_newFixedThreadPool(int threads) {
        return new Tasks();
    }

    public static <T> CompletableFuture<T> CompletableFuture_supplyAsync(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, new Tasks());
    }

    public static <T> CompletableFuture<T> CompletableFuture_supplyAsync(Supplier<T> task, Executor pool) {
        return CompletableFuture_supplyAsync(task);
    }

    public static CompletableFuture<Void> CompletableFuture_runAsync(Runnable task) {
        return CompletableFuture.runAsync(task, new Tasks());
    }

    public static CompletableFuture<Void> CompletableFuture_runAsync(Runnable task, Executor pool) {
        return CompletableFuture_runAsync(task);
    }

    public static void TimeUnit_sleep(TimeUnit unit, long time) {
        StandIns.Thread_sleep(unit.toMillis(time));
    }
}
