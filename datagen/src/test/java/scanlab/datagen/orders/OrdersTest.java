package scanlab.datagen.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrdersTest {
    private static final List<Order> ORDERS = list(new Orders(100_000, 42));

    private static List<Order> list(Orders orders) {
        return LongStream.range(0, orders.rows()).mapToObj(orders::row).toList();
    }

    private static void assertShare(Predicate<Order> which, double share) {
        assertThat(ORDERS.stream().filter(which).count() / (double) ORDERS.size())
                .isCloseTo(share, within(0.005));
    }

    @Test
    void sharesAreAsDesignedAndIndependent() {
        assertShare(order -> order.district().equals("Dhaka"), 0.35);
        assertShare(order -> order.district().equals("Barishal"), 0.05);
        assertShare(order -> order.payment().equals("bKash"), 0.35);
        assertShare(order -> order.payment().equals("bKash") && order.district().equals("Dhaka"), 0.35 * 0.35);
        assertShare(order -> order.deliveryDays() == null, 0.02);
    }

    @Test
    void valuesKeepToTheirRanges() {
        assertThat(ORDERS.stream().map(Order::qty).distinct()).containsOnly(1, 2, 3, 4, 5);
        IntSummaryStatistics prices =
                ORDERS.stream().mapToInt(Order::pricePaisa).summaryStatistics();
        assertThat(prices.getMin()).isBetween(5_000, 5_100);
        assertThat(prices.getMax()).isBetween(499_900, 499_999);
        assertThat(ORDERS.stream().map(Order::customerNo).distinct())
                .hasSizeBetween(9_900, 10_000)
                .allMatch(number -> number.matches("00\\d{5}"));
        assertThat(ORDERS).isSortedAccordingTo(Comparator.comparing(Order::orderDate));
        assertThat(ORDERS.stream().map(Order::orderDate).distinct()).hasSize(365);
        assertThat(ORDERS.stream().filter(order -> order.deliveryDays() != null && order.deliveryDays() > 7))
                .isNotEmpty()
                .allMatch(order -> order.orderDate().getMonthValue() == 12);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 16, 17, 1_023, 1_024, 5_000})
    void shufflingKeepsTheSameOrders(int rows) {
        List<Order> shuffled = new ArrayList<>(list(new Orders(rows, 42, true, false)));
        shuffled.sort(Comparator.comparingLong(Order::orderId));
        assertThat(shuffled).isEqualTo(list(new Orders(rows, 42)));
    }

    @Test
    void shufflingSpreadsTheYearOverEveryPartOfTheFile() {
        Orders shuffled = new Orders(5_000_000, 42, true, false);
        assertThat(LongStream.range(0, 5_000)
                        .mapToObj(row -> shuffled.row(row).orderDate())
                        .distinct())
                .hasSize(365);
    }
}
