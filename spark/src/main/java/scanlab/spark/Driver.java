package scanlab.spark;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Answers requests with one Spark session, whose settings are the {@code spark.*} system properties.
 *
 * <p>Both directions are Java's object streams. A request is a {@code String[]} on standard input. A reply, on standard
 * output, is an {@code Object[]} for each row, and then {@code true} or the text of a failure. The start gets a reply too.
 */
public final class Driver {
    private static final Duration WAIT_FOR_WORKERS = Duration.ofSeconds(60);

    /** An object stream remembers all that it has written until it is reset. */
    private static final int ROWS_BETWEEN_RESETS = 1000;

    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private final ObjectOutputStream replies;

    private Driver(ObjectOutputStream replies) {
        this.replies = replies;
    }

    /** @param arguments a folder that was made for this process, and is removed when it ends */
    public static void main(String[] arguments) throws IOException {
        Driver driver = new Driver(new ObjectOutputStream(new BufferedOutputStream(System.out)));
        System.setOut(System.err);
        // Spark's own hooks are in this list too. The lowest priority runs after them.
        ShutdownHookManager.get().addShutdownHook(() -> FileUtils.deleteQuietly(new File(arguments[0])), 0);
        new Thread(driver::listen, "requests").start();
        try {
            driver.serve();
        } catch (Exception | Error failure) {
            driver.finish(describe(failure));
        } finally {
            System.exit(1);
        }
    }

    /** Standard input ends when the parent does, however it ends. So this process never outlives it, even in mid-query. */
    private void listen() {
        try (ObjectInputStream in = new ObjectInputStream(System.in)) {
            while (true) {
                requests.add(Request.of((String[]) in.readObject()));
            }
        } catch (IOException | ClassNotFoundException ended) {
            System.exit(0);
        }
    }

    private void serve() throws IOException, InterruptedException {
        SparkSession spark = SparkSession.builder().appName("scanlab").getOrCreate();
        awaitWorkers(spark);
        finish(true);
        while (true) {
            Request request = requests.take();
            try {
                send(request.answer(spark));
                finish(true);
            } catch (Exception failure) {
                finish(describe(failure));
            }
        }
    }

    /** Starting executors is part of start-up. And with none, a query would wait for ever. */
    private static void awaitWorkers(SparkSession spark) throws InterruptedException {
        long start = System.nanoTime();
        // The driver is always in the list.
        while (!spark.sparkContext().isLocal()
                && spark.sparkContext().statusTracker().getExecutorInfos().length < 2) {
            if (System.nanoTime() - start > WAIT_FOR_WORKERS.toNanos()) {
                throw new IllegalStateException("no worker joined within " + WAIT_FOR_WORKERS.toSeconds()
                        + " s. Check that the master has a worker with a free core and enough memory.");
            }
            Thread.sleep(50);
        }
    }

    private void send(Iterator<Row> rows) throws IOException {
        for (long sent = 1; rows.hasNext(); sent++) {
            Row row = rows.next();
            replies.writeObject(
                    IntStream.range(0, row.size()).mapToObj(row::get).toArray());
            if (sent % ROWS_BETWEEN_RESETS == 0) {
                replies.reset();
            }
        }
    }

    private void finish(Object outcome) throws IOException {
        replies.writeObject(outcome);
        replies.reset();
        replies.flush();
    }

    /** Spark wraps a task's failure several times, and the innermost says what went wrong. */
    private static String describe(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null) {
            return describe(cause);
        }
        String message = Objects.toString(failure.getMessage(), "");
        return failure instanceof Error || message.isBlank()
                ? failure.toString()
                : message.lines().findFirst().orElseThrow();
    }
}
