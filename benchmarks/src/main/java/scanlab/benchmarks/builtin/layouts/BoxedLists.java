package scanlab.benchmarks.builtin.layouts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Sales;
import scanlab.benchmarks.results.ColumnSize;

/**
 * A list for each column. The row objects are gone, but every price is now an object. The quantities are not: Java keeps
 * one Long for each value from -128 to 127.
 */
final class BoxedLists implements ObjectLayout {
    private final List<String> district;
    private final List<String> payment;
    private final List<Long> qty;
    private final List<Long> price;

    BoxedLists(List<Sale> sales) {
        district = sales.stream().map(Sale::district).toList();
        payment = sales.stream().map(Sale::payment).toList();
        qty = sales.stream().map(Sale::qty).toList();
        price = sales.stream().map(Sale::price).toList();
    }

    @Override
    public Result bkash() {
        Map<String, Sales> byDistrict = new HashMap<>();
        for (int row = 0; row < price.size(); row++) {
            if (payment.get(row).equals("bKash")) {
                byDistrict
                        .computeIfAbsent(district.get(row), first -> new Sales())
                        .add(qty.get(row) * price.get(row));
            }
        }
        return Sales.resultOf(byDistrict);
    }

    /** These lists have no spare room, so each is the size of the array that it gives. */
    @Override
    public List<ColumnSize> weigh() {
        return List.of(
                ObjectLayout.ofArray(DISTRICT, district.toArray()),
                ObjectLayout.ofArray(PAYMENT, payment.toArray()),
                ObjectLayout.ofArray(QTY, qty.toArray()),
                ObjectLayout.ofArray(PRICE, price.toArray()));
    }
}
