package scanlab.course.exercises.checks;

import static scanlab.engine.api.Scanlab.col;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Locale;
import scanlab.course.exercises.kit.Attempt;
import scanlab.course.exercises.kit.Check;
import scanlab.course.exercises.kit.Mistake;
import scanlab.course.exercises.kit.Outcome;
import scanlab.course.exercises.kit.SampleTables;
import scanlab.course.exercises.kit.Shown;
import scanlab.datagen.orders.Orders;
import scanlab.engine.api.Result;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Table;
import scanlab.engine.exec.RunStats;
import scanlab.engine.expr.Expr;
import scanlab.engine.format.parquet.ParquetLayout;
import scanlab.engine.format.parquet.ParquetSource;

/** Writes a real file as the student lays it out, and counts the bytes that several weeks' queries read. */
public final class WeekLayoutCheck implements Check {
    private static final int ROWS_A_DAY = 400;
    private static final int DAYS = 365;
    private static final int WEEKS_TRIED = 8;
    private static final double MOST_SHARE = 0.05;

    /** Smaller groups fail by far, and would take long to write. */
    private static final int FEWEST_ROWS_A_GROUP = 100;

    @Override
    public int rounds() {
        return 1;
    }

    @Override
    public void run(Attempt attempt) throws IOException {
        int groupRows = attempt.call(Number.class, "rowGroupRows").intValue();
        if (groupRows < FEWEST_ROWS_A_GROUP) {
            throw new Mistake("With row groups of " + groupRows
                    + " rows, much of the file would be its footer, which every query reads.");
        }
        Table orders = SampleTables.of(
                        new Orders((long) ROWS_A_DAY * DAYS, attempt.random().nextLong(), true, false))
                .select("order_id", "order_date", "customer_no", "price_paisa");
        Table arranged = attempt.call(Table.class, "arrange", orders);
        String keepAll = "Keep every row and every column, and change only the order of the rows.";
        new Outcome("Listing the columns after arrange", arranged.schema().names())
                .expect(orders.schema().names(), keepAll);
        new Outcome("Counting the rows after arrange", arranged.rowCount()).expect(orders.rowCount(), keepAll);

        ParquetSource file = SampleTables.writeParquet(arranged, groupRows, attempt.file("orders.parquet"));
        for (int tried = 0; tried < WEEKS_TRIED; tried++) {
            LocalDate first = LocalDate.of(2025, 1, 1).plusDays(attempt.random().nextInt(DAYS - 6));
            Expr week = col("order_date").between(first, first.plusDays(6));
            Result result = Scanlab.scan(file).filter(week).sort("order_id").run();
            new Outcome("The week from " + first, result.table().rows())
                    .expect(orders.filter(week).sort("order_id").rows(), keepAll);
            if (result.stats().bytesRead() >= MOST_SHARE * file.layout().fileBytes()) {
                throw new Mistake(
                        "For the week from " + first + ", " + explain(result.stats(), file.layout(), groupRows));
            }
        }
    }

    private static String explain(RunStats stats, ParquetLayout file, int groupRows) {
        int weekRows = 7 * ROWS_A_DAY;
        String cause;
        if (stats.rowGroupsRead() > weekRows / groupRows + 2) {
            cause =
                    "The week's rows are spread over many groups, so the least and greatest dates cannot rule out those groups. Bring them together.";
        } else if (file.footerBytes() > stats.bytesRead() / 3) {
            cause = "The footer alone is " + percent(file.footerBytes(), file)
                    + " of the file. It grows with the number of row groups.";
        } else {
            cause = "A week has " + Shown.count(weekRows) + " rows, and a group is read whole. Groups of "
                    + Shown.count(groupRows) + " rows are too large.";
        }
        return "the query read " + percent(stats.bytesRead(), file) + " of the file: the footer, and "
                + stats.rowGroupsRead() + " of " + file.rowGroups().size() + " row groups.\n" + cause;
    }

    private static String percent(long bytes, ParquetLayout file) {
        return String.format(Locale.ROOT, "%.1f%%", 100.0 * bytes / file.fileBytes());
    }
}
