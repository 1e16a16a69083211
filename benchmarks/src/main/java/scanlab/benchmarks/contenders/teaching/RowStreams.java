package scanlab.benchmarks.contenders.teaching;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.contest.Result;
import scanlab.datagen.orders.Order;

/** Hands each row to a function, as pandas' {@code apply} does. The JIT compiler can inline it, which Python cannot. */
public final class RowStreams extends HandWritten<List<Order>> {
    public RowStreams() {
        super("row-streams", OrderList::load);
    }

    @Override
    Result invoice(List<Order> orders, String capital) {
        long total = orders.stream()
                .mapToLong(order -> amountOf(order)
                        + (order.district().equals(capital) ? Lesson.CHARGE_IN_CAPITAL : Lesson.CHARGE_ELSEWHERE))
                .sum();
        return Lesson.invoice(total, orders.size());
    }

    @Override
    Result bkash(List<Order> orders) {
        Map<String, LongSummaryStatistics> byDistrict = orders.stream()
                .filter(order -> order.payment().equals(Lesson.BKASH_PAYMENT))
                .collect(Collectors.groupingBy(Order::district, Collectors.summarizingLong(RowStreams::amountOf)));
        return () -> Lesson.bkashAnswer(byDistrict.entrySet().stream()
                .map(group -> Answer.row(
                        group.getKey(),
                        group.getValue().getCount(),
                        group.getValue().getSum())));
    }

    private static long amountOf(Order order) {
        return (long) order.qty() * order.pricePaisa();
    }
}
