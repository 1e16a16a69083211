package scanlab.benchmarks.run;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.datagen.orders.Order;
import scanlab.datagen.orders.Orders;

/** Answers the invoice question, with the fault that its variant names. */
public final class Planted implements Contender {
    static final int ROWS = 500;
    static final long SEED = 7;
    static final int ALLOCATED_BYTES = 1_000_000;

    @Override
    public String name() {
        return "planted";
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return task.variant().equals("refuses") ? Optional.of("=1+1 <script>") : Optional.empty();
    }

    @Override
    public Session open(Task task) {
        long total = invoice();
        AtomicInteger calls = new AtomicInteger();
        return () -> {
            long error = misbehave(task, calls.incrementAndGet());
            byte[] ballast = new byte[ALLOCATED_BYTES];
            // Turning the result into an answer allocates far more than the call, and must not be counted.
            return () -> Answer.ofValue("total_paisa", total + error + Arrays.copyOf(ballast, 5 * ALLOCATED_BYTES)[0]);
        };
    }

    private static long misbehave(Task task, int call) throws Exception {
        switch (task.variant()) {
            case "one-paisa-off" -> {
                return 1;
            }
            case "third-call" -> {
                return call == 3 ? 1 : 0;
            }
            case "throws" -> throw new IOException("cannot open " + task.file().path());
            case "exits" -> System.exit(0);
            case "hungry" -> {
                return new long[100_000_000].length;
            }
            case "slow" -> Thread.sleep(120);
            case "endless" -> Thread.sleep(Long.MAX_VALUE);
            default -> {}
        }
        return 0;
    }

    private static long invoice() {
        long total = 0;
        for (Order order : new Orders(ROWS, SEED)) {
            total += (long) order.qty() * order.pricePaisa() + (order.district().equals("Dhaka") ? 6_000 : 12_000);
        }
        return total;
    }
}
