package scanlab.benchmarks.contenders.teaching;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.contenders.teaching.Lesson.Sales;
import scanlab.benchmarks.contest.Result;
import scanlab.datagen.orders.Order;

/** Builds a map of names to boxed values for every row, as pandas' {@code iterrows} builds a Series. */
public final class RowMaps extends HandWritten<List<Order>> {
    public RowMaps() {
        super("row-maps", OrderList::load);
    }

    @Override
    Result invoice(List<Order> orders, String capital) {
        long total = 0;
        for (Order order : orders) {
            Map<String, @Nullable Object> row = asMap(order);
            total += amountOf(row)
                    + (capital.equals(row.get("district")) ? Lesson.CHARGE_IN_CAPITAL : Lesson.CHARGE_ELSEWHERE);
        }
        return Lesson.invoice(total, orders.size());
    }

    @Override
    Result bkash(List<Order> orders) {
        Map<String, Sales> byDistrict = new HashMap<>();
        for (Order order : orders) {
            Map<String, @Nullable Object> row = asMap(order);
            if (Lesson.BKASH_PAYMENT.equals(row.get("payment"))) {
                byDistrict
                        .computeIfAbsent((String) row.get("district"), first -> new Sales())
                        .add(amountOf(row));
            }
        }
        return Lesson.bkash(byDistrict);
    }

    private static long amountOf(Map<String, @Nullable Object> row) {
        return (long) (Integer) requireNonNull(row.get("qty")) * (Integer) requireNonNull(row.get("price_paisa"));
    }

    private static Map<String, @Nullable Object> asMap(Order order) {
        Map<String, @Nullable Object> row = new HashMap<>();
        row.put("order_id", order.orderId());
        row.put("order_date", order.orderDate());
        row.put("customer_no", order.customerNo());
        row.put("district", order.district());
        row.put("payment", order.payment());
        row.put("channel", order.channel());
        row.put("product", order.product());
        row.put("qty", order.qty());
        row.put("price_paisa", order.pricePaisa());
        row.put("delivery_days", order.deliveryDays());
        return row;
    }
}
