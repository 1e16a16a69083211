package scanlab.benchmarks.builtin.spark;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.ScanlabException;

/** Spark's settings for a task. */
final class SparkSettings {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int CONNECT_MILLISECONDS = 5000;

    private static final long USUAL_HEAP_MEGABYTES = 2048;

    /** Spark does not start with much less. */
    private static final long LEAST_HEAP_MEGABYTES = 512;

    private SparkSettings() {}

    static long heapMegabytes(Task task) {
        long limit = task.options().memoryBytes();
        return limit == Long.MAX_VALUE ? USUAL_HEAP_MEGABYTES : Math.max(LEAST_HEAP_MEGABYTES, limit >> 20);
    }

    static Map<String, Object> of(Task task) {
        Map<String, Object> settings = new LinkedHashMap<>();
        URI master = task.master();
        settings.put("spark.master", master == null ? "local[" + task.threads() + "]" : master);
        settings.put("spark.cores.max", task.threads());
        settings.put("spark.ui.enabled", false);
        // Only a cluster on other machines needs to reach the driver from outside.
        if (master == null || reach(master).getAddress().isLoopbackAddress()) {
            settings.put("spark.driver.bindAddress", LOOPBACK);
            settings.put("spark.driver.host", LOOPBACK);
        }
        if (task.options().memoryBytes() != Long.MAX_VALUE) {
            settings.put("spark.executor.memory", heapMegabytes(task) + "m");
        }
        // The default of 200 is meant for a large cluster.
        settings.put("spark.sql.shuffle.partitions", 4 * task.threads());
        settings.put("spark.sql.ansi.enabled", true);
        settings.put("spark.sql.decimalOperations.allowPrecisionLoss", false);
        settings.put("spark.sql.caseSensitive", true);
        settings.put("spark.sql.variable.substitute", false);
        settings.put("spark.sql.session.timeZone", "UTC");
        settings.put("spark.sql.datetime.java8API.enabled", true);
        return settings;
    }

    /** Spark itself would try for a minute, and then not say why it gave up. */
    private static InetSocketAddress reach(URI master) {
        InetSocketAddress address = new InetSocketAddress(master.getHost(), master.getPort());
        try (Socket socket = new Socket()) {
            socket.connect(address, CONNECT_MILLISECONDS);
            return address;
        } catch (IOException failure) {
            throw new ScanlabException(
                    "No Spark master answers at the address given with --master. Check that it runs, or leave"
                            + " the option out to use this machine.",
                    failure);
        }
    }
}
