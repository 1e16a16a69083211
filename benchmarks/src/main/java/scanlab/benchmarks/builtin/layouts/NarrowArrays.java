package scanlab.benchmarks.builtin.layouts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Sales;
import scanlab.benchmarks.results.ColumnSize;

/** The numbers are no wider than they need to be. That saves little, because the Strings are nearly all of the size. */
final class NarrowArrays implements ObjectLayout {
    private final String[] district;
    private final String[] payment;
    private final NarrowNumbers numbers;

    NarrowArrays(List<Sale> sales) {
        district = sales.stream().map(Sale::district).toArray(String[]::new);
        payment = sales.stream().map(Sale::payment).toArray(String[]::new);
        numbers = new NarrowNumbers(sales);
    }

    @Override
    public Result bkash() {
        Map<String, Sales> byDistrict = new HashMap<>();
        for (int row = 0; row < numbers.rows(); row++) {
            if (payment[row].equals("bKash")) {
                byDistrict.computeIfAbsent(district[row], first -> new Sales()).add(numbers.amount(row));
            }
        }
        return Sales.resultOf(byDistrict);
    }

    @Override
    public List<ColumnSize> weigh() {
        return numbers.weighAfter(ObjectLayout.ofArray(DISTRICT, district), ObjectLayout.ofArray(PAYMENT, payment));
    }
}
