package scanlab.datagen.orders;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One row of the orders table.
 *
 * @param pricePaisa the price of one item; 100 paisa make a taka
 * @param deliveryDays null for an order that never arrived
 */
public record Order(
        long orderId,
        LocalDate orderDate,
        String customerNo,
        String district,
        String payment,
        String channel,
        String product,
        int qty,
        int pricePaisa,
        @Nullable Integer deliveryDays) {}
