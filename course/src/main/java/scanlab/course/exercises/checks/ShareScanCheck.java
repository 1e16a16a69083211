package scanlab.course.exercises.checks;

import java.util.List;
import scanlab.course.exercises.kit.Attempt;
import scanlab.course.exercises.kit.Check;
import scanlab.course.exercises.kit.Mistake;
import scanlab.course.exercises.kit.Outcome;
import scanlab.course.exercises.kit.SampleTables;
import scanlab.course.exercises.kit.Shown;
import scanlab.course.exercises.kit.WatchedSource;
import scanlab.datagen.orders.Order;
import scanlab.datagen.orders.Orders;
import scanlab.engine.api.Table;
import scanlab.engine.source.MemorySource;

/** Compares the three answers with plain loops, and counts the scans that were opened. */
public final class ShareScanCheck implements Check {
    private static final List<String> USED = List.of("district", "payment", "channel", "qty", "price_paisa");

    @Override
    public void run(Attempt attempt) {
        check(attempt, 6);
        check(attempt, 5000);
    }

    private static void check(Attempt attempt, int rows) {
        Orders generator = new Orders(rows, attempt.random().nextLong());
        Table table = SampleTables.of(generator);
        WatchedSource source = new WatchedSource(new MemorySource(table.schema(), table.segments()));
        List<Table> answers = attempt.callForList(Table.class, "report", source.lazy());
        if (answers.size() != 3) {
            throw new Mistake("report must give three tables, one for each question, and gave " + answers.size() + ".");
        }

        List<Order> orders = SampleTables.rowsOf(generator).toList();
        List<Order> bkash =
                orders.stream().filter(order -> order.payment().equals("bKash")).toList();
        String on = "On " + Shown.count(rows) + " orders, the ";
        String advice = "Keep the questions, and their order, as the starter has them.";
        new Outcome(on + "first question", SampleTables.byKey(answers.get(0)))
                .explain(
                        ordersByDistrict(bkash),
                        "Those are only the bKash orders. That filter belongs to the second question alone.")
                .expect(ordersByDistrict(orders), advice);
        new Outcome(on + "second question", SampleTables.byKey(answers.get(1)))
                .expect(
                        SampleTables.grouped(
                                bkash.stream(),
                                Order::channel,
                                group -> List.of(
                                        group.stream().mapToLong(Order::qty).sum())),
                        advice);
        new Outcome(on + "third question", SampleTables.byKey(answers.get(2)))
                .expect(
                        SampleTables.grouped(
                                orders.stream(),
                                Order::payment,
                                group -> List.of(group.stream()
                                        .mapToInt(Order::pricePaisa)
                                        .max()
                                        .orElseThrow())),
                        advice);

        if (source.scans() > 1) {
            throw new Mistake(
                    "The answers are right, but took " + source.scans() + " scans of the table, and one is enough."
                            + "\nEach collect() starts a scan of its own. Give the engine all the plans at once.");
        }
        List<String> needless = source.columnsRead().stream()
                .filter(name -> !USED.contains(name))
                .toList();
        if (!needless.isEmpty()) {
            throw new Mistake("That is one scan, but it read " + needless + ", which no question uses.\nCollecting the"
                    + " table first also needs it to fit in memory. Keep the plans lazy, and run them together.");
        }
    }

    private static List<List<Object>> ordersByDistrict(List<Order> orders) {
        return SampleTables.grouped(orders.stream(), Order::district, group -> List.of(group.size()));
    }
}
