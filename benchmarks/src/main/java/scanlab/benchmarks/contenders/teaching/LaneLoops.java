package scanlab.benchmarks.contenders.teaching;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD loops, each over one block of orders. They stand apart so that a JVM without the Vector API never loads them. */
final class LaneLoops {
    static final int BLOCK_ROWS = 512;

    /** A species must be a constant, or the JIT compiler makes objects where it should make instructions. */
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

    private static final int TOP_BYTE = Integer.SIZE - Byte.SIZE;
    private static final int NO_GROUP = -1;

    private LaneLoops() {}

    static int invoice(PackedOrders orders, int start, int capitalCode) {
        IntVector elsewhere = IntVector.broadcast(INTS, Lesson.CHARGE_ELSEWHERE);
        IntVector totals = IntVector.zero(INTS);
        for (int row = start; row < start + BLOCK_ROWS; row += INTS.length()) {
            IntVector charge = elsewhere.blend(
                    Lesson.CHARGE_IN_CAPITAL,
                    field(orders, row, PackedOrders.DISTRICT_SHIFT).eq(capitalCode));
            totals = totals.add(amounts(orders, row).add(charge));
        }
        return totals.reduceLanes(ADD);
    }

    /** Writes each order's amount, and its district if it has the wanted payment. */
    static void groupsAndAmounts(PackedOrders orders, int start, int paymentCode, int[] groups, int[] amounts) {
        IntVector noGroup = IntVector.broadcast(INTS, NO_GROUP);
        for (int index = 0; index < BLOCK_ROWS; index += INTS.length()) {
            int row = start + index;
            noGroup.blend(
                            field(orders, row, PackedOrders.DISTRICT_SHIFT),
                            field(orders, row, PackedOrders.PAYMENT_SHIFT).eq(paymentCode))
                    .intoArray(groups, index);
            amounts(orders, row).intoArray(amounts, index);
        }
    }

    static void addGroup(int group, int[] groups, int[] amounts, long[] count, long[] revenue) {
        IntVector zero = IntVector.zero(INTS);
        IntVector counts = zero;
        IntVector totals = zero;
        for (int index = 0; index < BLOCK_ROWS; index += INTS.length()) {
            VectorMask<Integer> inGroup =
                    IntVector.fromArray(INTS, groups, index).eq(group);
            counts = counts.add(zero.blend(1, inGroup));
            totals = totals.add(zero.blend(IntVector.fromArray(INTS, amounts, index), inGroup));
        }
        count[group] += counts.reduceLanes(ADD);
        revenue[group] += totals.reduceLanes(ADD);
    }

    private static IntVector amounts(PackedOrders orders, int row) {
        return field(orders, row, PackedOrders.QTY_SHIFT).mul(IntVector.fromArray(INTS, orders.columns().price, row));
    }

    /** Up to the top of the lane and down again, which drops the other bytes and keeps the sign. */
    private static IntVector field(PackedOrders orders, int row, int shift) {
        return IntVector.fromArray(INTS, orders.small(), row)
                .lanewise(LSHL, TOP_BYTE - shift)
                .lanewise(ASHR, TOP_BYTE);
    }
}
