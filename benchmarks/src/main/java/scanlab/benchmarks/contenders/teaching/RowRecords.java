package scanlab.benchmarks.contenders.teaching;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.contenders.teaching.Lesson.Sales;
import scanlab.benchmarks.contest.Result;
import scanlab.datagen.orders.Order;

/**
 * A plain loop over records, like pandas' {@code itertuples}. It allocates nothing, but it pulls all ten fields of each
 * order through the cache to use three or four, and compares texts.
 */
public final class RowRecords extends HandWritten<List<Order>> {
    public RowRecords() {
        super("row-records", OrderList::load);
    }

    @Override
    Result invoice(List<Order> orders, String capital) {
        long total = 0;
        for (Order order : orders) {
            total += (long) order.qty() * order.pricePaisa();
            total += order.district().equals(capital) ? Lesson.CHARGE_IN_CAPITAL : Lesson.CHARGE_ELSEWHERE;
        }
        return Lesson.invoice(total, orders.size());
    }

    @Override
    Result bkash(List<Order> orders) {
        Map<String, Sales> byDistrict = new HashMap<>();
        for (Order order : orders) {
            if (order.payment().equals(Lesson.BKASH_PAYMENT)) {
                byDistrict
                        .computeIfAbsent(order.district(), first -> new Sales())
                        .add((long) order.qty() * order.pricePaisa());
            }
        }
        return Lesson.bkash(byDistrict);
    }
}
