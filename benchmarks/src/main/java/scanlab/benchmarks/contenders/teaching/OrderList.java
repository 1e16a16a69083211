package scanlab.benchmarks.contenders.teaching;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.contenders.shared.ScannedRows;
import scanlab.benchmarks.contenders.shared.UsedColumns;
import scanlab.datagen.orders.Order;
import scanlab.engine.format.FileSource;

/** Loads the orders as one object each. Equal texts and dates share an object, as careful code would have it. */
final class OrderList {
    private final Map<Object, Object> seen = new HashMap<>();

    private OrderList() {}

    static List<Order> load(FileSource file) {
        try (Stream<@Nullable Object[]> rows = ScannedRows.stream(file, UsedColumns.all(file.schema()))) {
            return rows.map(new OrderList()::orderOf).toList();
        }
    }

    private Order orderOf(@Nullable Object[] row) {
        return new Order(
                (Long) requireNonNull(row[0]),
                (LocalDate) shared(row[1]),
                (String) requireNonNull(row[2]),
                (String) shared(row[3]),
                (String) shared(row[4]),
                (String) shared(row[5]),
                (String) shared(row[6]),
                Math.toIntExact((Long) requireNonNull(row[7])),
                Math.toIntExact((Long) requireNonNull(row[8])),
                row[9] instanceof Long days ? Math.toIntExact(days) : null);
    }

    private Object shared(@Nullable Object value) {
        return seen.computeIfAbsent(requireNonNull(value), first -> first);
    }
}
