package scanlab.benchmarks.builtin.layouts;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.shared.ScannedRows;
import scanlab.engine.format.FileSource;

/** One row, as a reader hands it over: each text is a String of its own, and each number has 64 bits. */
record Sale(String district, String payment, long qty, long price) {

    static List<Sale> readAll(FileSource file) {
        int district = file.schema().indexOf(ObjectLayout.DISTRICT);
        int payment = file.schema().indexOf(ObjectLayout.PAYMENT);
        int qty = file.schema().indexOf(ObjectLayout.QTY);
        int price = file.schema().indexOf(ObjectLayout.PRICE);
        List<Integer> columns =
                Stream.of(district, payment, qty, price).sorted().toList();
        try (Stream<@Nullable Object[]> rows = ScannedRows.stream(file, columns)) {
            return rows.map(row -> new Sale(
                            (String) requireNonNull(row[district]),
                            (String) requireNonNull(row[payment]),
                            (Long) requireNonNull(row[qty]),
                            (Long) requireNonNull(row[price])))
                    .toList();
        }
    }
}
