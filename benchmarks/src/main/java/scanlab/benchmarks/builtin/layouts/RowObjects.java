package scanlab.benchmarks.builtin.layouts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Sales;
import scanlab.benchmarks.results.ColumnSize;

/** An object for each row. Beside its fields, each costs a header, padding, and the reference that the list holds. */
final class RowObjects implements ObjectLayout {
    private final List<Sale> sales;

    RowObjects(List<Sale> sales) {
        this.sales = sales;
    }

    @Override
    public Result bkash() {
        Map<String, Sales> byDistrict = new HashMap<>();
        for (Sale sale : sales) {
            if (sale.payment().equals("bKash")) {
                byDistrict
                        .computeIfAbsent(sale.district(), first -> new Sales())
                        .add(sale.qty() * sale.price());
            }
        }
        return Sales.resultOf(byDistrict);
    }

    @Override
    public List<ColumnSize> weigh() {
        long references = sales.size() * Jol.field(String.class);
        long numbers = sales.size() * Jol.field(long.class);
        long objects = sales.isEmpty() ? 0 : sales.size() * Jol.shallow(sales.get(0));
        long overhead = Jol.shallow(sales.toArray()) + objects - 2 * references - 2 * numbers;
        return List.of(
                new ColumnSize(DISTRICT, references, references + strings(Sale::district)),
                new ColumnSize(PAYMENT, references, references + strings(Sale::payment)),
                new ColumnSize(QTY, numbers, numbers),
                new ColumnSize(PRICE, numbers, numbers),
                new ColumnSize("(row objects)", overhead, overhead));
    }

    private long strings(Function<Sale, String> field) {
        return Jol.behindCells(sales.stream().map(field).toArray());
    }
}
