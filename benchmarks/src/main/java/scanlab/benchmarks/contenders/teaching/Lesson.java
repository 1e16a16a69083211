package scanlab.benchmarks.contenders.teaching;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Task;
import scanlab.datagen.orders.Vocabulary;
import scanlab.engine.error.UnsupportedException;

/** What the two questions ask, for code that is written by hand and reads no SQL. */
public final class Lesson {
    /** The sum of {@code qty * price_paisa}, plus a delivery charge for each order. */
    public static final String INVOICE = "invoice";

    /** Orders and revenue by district, of the orders paid by bKash. */
    public static final String BKASH = "bkash";

    public static final String BKASH_PAYMENT = "bKash";
    public static final int CHARGE_IN_CAPITAL = 6_000;
    public static final int CHARGE_ELSEWHERE = 12_000;

    /** The orders and the revenue of one district. */
    public static final class Sales {
        private long orders;
        private long revenue;

        public void add(long amount) {
            orders++;
            revenue += amount;
        }
    }

    private Lesson() {}

    public static void require(Task task) {
        if (!task.inMemory()
                || !List.of(INVOICE, BKASH).contains(task.question().name())) {
            throw new UnsupportedException(
                    "this code was written by hand for the questions invoice and bkash, in memory.");
        }
    }

    public static boolean isInvoice(Task task) {
        return task.question().name().equals(INVOICE);
    }

    /** Dhaka, in the script of this data set. */
    public static String capital(Task task) {
        String inBengali = Vocabulary.BENGALI_DISTRICTS.get(0);
        return task.question().sql().contains(inBengali) ? inBengali : Vocabulary.DISTRICTS.get(0);
    }

    /** In SQL the sum of no rows is null. */
    public static Result invoice(long total, int rows) {
        return () -> Answer.ofValue("total_paisa", rows == 0 ? null : total);
    }

    public static Result bkash(Map<String, Sales> byDistrict) {
        return () -> bkashAnswer(byDistrict.entrySet().stream()
                .map(group -> Answer.row(group.getKey(), group.getValue().orders, group.getValue().revenue)));
    }

    /** Takes totals by dictionary code. A district with no such order is no group. */
    static Result bkash(List<String> districts, long[] orders, long[] revenue) {
        return () -> bkashAnswer(IntStream.range(0, districts.size())
                .filter(code -> orders[code] > 0)
                .mapToObj(code -> Answer.row(districts.get(code), orders[code], revenue[code])));
    }

    static Answer bkashAnswer(Stream<List<@Nullable Object>> rows) {
        return new Answer(List.of("district", "orders", "revenue_paisa"), rows.toList());
    }
}
