package scanlab.benchmarks.builtin.layouts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Sales;
import scanlab.benchmarks.results.ColumnSize;

/** An array for each column, with 64 bits for every number: what pandas makes of a CSV file. */
final class WideArrays implements ObjectLayout {
    private final String[] district;
    private final String[] payment;
    private final long[] qty;
    private final long[] price;

    WideArrays(List<Sale> sales) {
        district = sales.stream().map(Sale::district).toArray(String[]::new);
        payment = sales.stream().map(Sale::payment).toArray(String[]::new);
        qty = sales.stream().mapToLong(Sale::qty).toArray();
        price = sales.stream().mapToLong(Sale::price).toArray();
    }

    @Override
    public Result bkash() {
        Map<String, Sales> byDistrict = new HashMap<>();
        for (int row = 0; row < price.length; row++) {
            if (payment[row].equals("bKash")) {
                byDistrict.computeIfAbsent(district[row], first -> new Sales()).add(qty[row] * price[row]);
            }
        }
        return Sales.resultOf(byDistrict);
    }

    @Override
    public List<ColumnSize> weigh() {
        return List.of(
                ObjectLayout.ofArray(DISTRICT, district),
                ObjectLayout.ofArray(PAYMENT, payment),
                ObjectLayout.ofArray(QTY, qty),
                ObjectLayout.ofArray(PRICE, price));
    }
}
