package scanlab.engine.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on several threads and hands their results to one consumer in the order they were submitted, so a file's
 * bytes do not depend on the thread count. The consumer runs on the submitting thread, which waits when too much is
 * under way: memory stays constant however slow the disk is.
 */
public final class OrderedJobs<T> implements AutoCloseable {
    private static final long MAX_BYTES_UNDER_WAY = Runtime.getRuntime().maxMemory() / 6;

    private record Job<T>(Future<T> result, long bytes) {}

    private final Consumer<T> consumer;
    private final int maxJobs;
    private final @Nullable ExecutorService pool;
    private final Deque<Job<T>> underWay = new ArrayDeque<>();
    private long bytesUnderWay;

    public OrderedJobs(int threads, Consumer<T> consumer) {
        this.consumer = consumer;
        maxJobs = 2 * threads + 2;
        pool = threads > 1 ? Executors.newFixedThreadPool(threads, OrderedJobs::newThread) : null;
    }

    /** Starts a job that holds about this many bytes of heap until its result is consumed. */
    public void submit(long bytes, Supplier<T> job) {
        if (pool == null) {
            consumer.accept(job.get());
            return;
        }
        while (!underWay.isEmpty()
                && (underWay.size() >= maxJobs
                        || bytesUnderWay + bytes > MAX_BYTES_UNDER_WAY
                        || underWay.element().result().isDone())) {
            consumeOldest();
        }
        underWay.add(new Job<>(pool.submit(job::get), bytes));
        bytesUnderWay += bytes;
    }

    /** Waits for every job and consumes its result. */
    public void finish() {
        while (!underWay.isEmpty()) {
            consumeOldest();
        }
    }

    /** Drops the jobs that are still under way. */
    @Override
    public void close() {
        underWay.clear();
        if (pool != null) {
            pool.shutdownNow();
        }
    }

    private void consumeOldest() {
        Job<T> oldest = underWay.remove();
        bytesUnderWay -= oldest.bytes();
        try {
            consumer.accept(oldest.result().get());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted");
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(failed.getCause());
        }
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "scanlab-writer");
        thread.setDaemon(true);
        return thread;
    }
}
