package scanlab.benchmarks.contenders.teaching;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.B2I;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD loops, each over one block of orders. They stand apart so that a JVM without the Vector API never loads them. */
final class LaneLoops {
    static final int BLOCK_ROWS = 512;

    /** A species must be a constant, or the JIT compiler makes objects where it should make instructions. */
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

    /** As many bytes as there are int lanes, but the smallest vector has eight. */
    private static final VectorSpecies<Byte> BYTES =
            VectorSpecies.of(byte.class, VectorShape.forBitSize(Byte.SIZE * Math.max(8, INTS.length())));

    private static final int NO_GROUP = -1;

    private LaneLoops() {}

    static int invoice(OrderColumns orders, int start, int capitalCode) {
        IntVector elsewhere = IntVector.broadcast(INTS, Lesson.CHARGE_ELSEWHERE);
        IntVector totals = IntVector.zero(INTS);
        for (int row = start; row < start + BLOCK_ROWS; row += INTS.length()) {
            IntVector charge = elsewhere.blend(
                    Lesson.CHARGE_IN_CAPITAL, widen(orders.district, row).eq(capitalCode));
            totals = totals.add(amounts(orders, row).add(charge));
        }
        return totals.reduceLanes(ADD);
    }

    /** Writes each order's amount, and its district if it has the wanted payment. */
    static void groupsAndAmounts(OrderColumns orders, int start, int paymentCode, int[] groups, int[] amounts) {
        IntVector noGroup = IntVector.broadcast(INTS, NO_GROUP);
        for (int index = 0; index < BLOCK_ROWS; index += INTS.length()) {
            int row = start + index;
            noGroup.blend(
                            widen(orders.district, row),
                            widen(orders.payment, row).eq(paymentCode))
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

    private static IntVector amounts(OrderColumns orders, int row) {
        return widen(orders.qty, row).mul(IntVector.fromArray(INTS, orders.price, row));
    }

    private static IntVector widen(byte[] column, int row) {
        return (IntVector) ByteVector.fromArray(BYTES, column, row).convertShape(B2I, INTS, 0);
    }
}
