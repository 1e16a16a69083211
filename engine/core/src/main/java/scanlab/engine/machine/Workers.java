package scanlab.engine.machine;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one job on several threads and waits for them all. */
public final class Workers {
    /** Idle threads are kept for a minute: starting them anew would show in a question that takes 5 ms. */
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "scanlab-worker");
        thread.setDaemon(true);
        return thread;
    });

    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final Thread caller = Thread.currentThread();

    /** Whether the job's loops should end early, because a worker failed or the calling thread was interrupted. */
    public boolean shouldStop() {
        if (caller.isInterrupted()) {
            failure.compareAndSet(null, new CancellationException("Interrupted"));
        }
        return failure.get() != null;
    }

    /**
     * Calls {@code job} with 0 to {@code count - 1} at once, and throws the first failure. Job 0 runs on this thread, even
     * for a count of 0.
     */
    public void run(int count, IntConsumer job) {
        CompletableFuture<?>[] others = IntStream.range(1, count)
                .mapToObj(worker -> CompletableFuture.runAsync(() -> attempt(job, worker), THREADS))
                .toArray(CompletableFuture<?>[]::new);
        attempt(job, 0);
        CompletableFuture.allOf(others).join();
        Throwable first = failure.get();
        if (first instanceof Error error) {
            throw error;
        }
        if (first != null) {
            throw (RuntimeException) first;
        }
    }

    private void attempt(IntConsumer job, int worker) {
        try {
            job.accept(worker);
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        }
    }
}
