package scanlab.benchmarks.contenders.teaching;

import java.util.Optional;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.UnsupportedException;

/** Arrays through the Vector API: one instruction works on 4, 8 or 16 orders, as the processor allows. */
public final class VectorLanes extends HandWritten<PackedOrders> {
    public VectorLanes() {
        super("vector-api", PackedOrders::new);
    }

    @Override
    public Optional<String> whyNot(Task task) {
        try {
            Class.forName("jdk.incubator.vector.IntVector");
            return super.whyNot(task);
        } catch (ClassNotFoundException missing) {
            return Optional.of("this JVM was started without --add-modules jdk.incubator.vector.");
        }
    }

    @Override
    Result invoice(PackedOrders packed, String capital) {
        OrderColumns orders = packed.columns();
        int whole = rowsInWholeBlocks(orders);
        int capitalCode = orders.districts.indexOf(capital);
        long total = PrimitiveArrays.invoiceFrom(whole, orders, capital);
        for (int start = 0; start < whole; start += LaneLoops.BLOCK_ROWS) {
            total += LaneLoops.invoice(packed, start, capitalCode);
        }
        return Lesson.invoice(total, orders.rows());
    }

    /** Lanes cannot each add to a total of their own choosing, so every district takes a pass over the block. */
    @Override
    Result bkash(PackedOrders packed) {
        OrderColumns orders = packed.columns();
        int whole = rowsInWholeBlocks(orders);
        int bkashCode = orders.payments.indexOf(Lesson.BKASH_PAYMENT);
        long[] count = new long[orders.districts.size()];
        long[] revenue = new long[count.length];
        int[] groups = new int[LaneLoops.BLOCK_ROWS];
        int[] amounts = new int[LaneLoops.BLOCK_ROWS];
        for (int start = 0; start < whole; start += LaneLoops.BLOCK_ROWS) {
            LaneLoops.groupsAndAmounts(packed, start, bkashCode, groups, amounts);
            for (int district = 0; district < count.length; district++) {
                LaneLoops.addGroup(district, groups, amounts, count, revenue);
            }
        }
        PrimitiveArrays.bkashFrom(whole, orders, count, revenue);
        return Lesson.bkash(orders.districts, count, revenue);
    }

    /** A lane has 32 bits and wraps in silence, so a block's total must be known to fit. */
    private static int rowsInWholeBlocks(OrderColumns orders) {
        if ((orders.greatestAmount + Lesson.CHARGE_ELSEWHERE) * LaneLoops.BLOCK_ROWS > Integer.MAX_VALUE) {
            throw new UnsupportedException("these amounts are too large to add in 32-bit lanes.");
        }
        return orders.rows() - orders.rows() % LaneLoops.BLOCK_ROWS;
    }
}
