package scanlab.benchmarks.contenders.teaching;

import java.util.Arrays;
import scanlab.engine.format.FileSource;

/**
 * The orders laid out for 32-bit lanes: each order's three one-byte values share an int. Widening bytes to ints inside
 * the loop looks simpler, but JDK 17 on Arm does not compile that conversion to instructions, and the loop then takes 13 times as
 * long as one with no vectors at all.
 */
final class PackedOrders {
    static final int DISTRICT_SHIFT = 0;
    static final int PAYMENT_SHIFT = 8;
    static final int QTY_SHIFT = 16;

    private final OrderColumns columns;
    private final int[] small;

    PackedOrders(FileSource file) {
        columns = new OrderColumns(file);
        small = new int[columns.rows()];
        Arrays.setAll(
                small,
                row -> (columns.district[row] << DISTRICT_SHIFT)
                        | (columns.payment[row] << PAYMENT_SHIFT)
                        | (columns.qty[row] << QTY_SHIFT));
    }

    OrderColumns columns() {
        return columns;
    }

    int[] small() {
        return small;
    }
}
