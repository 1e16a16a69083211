package scanlab.benchmarks.contenders.teaching;

import scanlab.benchmarks.contest.Result;

/**
 * A loop over primitive arrays. Each text is looked up once, before the loop; inside it a code is an index into a tiny
 * table, so there is no hashing and no branch for the processor to guess wrong.
 */
public final class PrimitiveArrays extends HandWritten<OrderColumns> {
    private static final int BATCH_ROWS = 2048;

    public PrimitiveArrays() {
        super("arrays", OrderColumns::new);
    }

    @Override
    Result invoice(OrderColumns orders, String capital) {
        return Lesson.invoice(invoiceFrom(0, orders, capital), orders.rows());
    }

    @Override
    Result bkash(OrderColumns orders) {
        long[] count = new long[orders.districts.size()];
        long[] revenue = new long[count.length];
        bkashFrom(0, orders, count, revenue);
        return Lesson.bkash(orders.districts, count, revenue);
    }

    static long invoiceFrom(int firstRow, OrderColumns orders, String capital) {
        int[] chargeOf = orders.districts.stream()
                .mapToInt(name -> name.equals(capital) ? Lesson.CHARGE_IN_CAPITAL : Lesson.CHARGE_ELSEWHERE)
                .toArray();
        byte[] district = orders.district;
        byte[] qty = orders.qty;
        int[] price = orders.price;
        long total = 0;
        for (int row = firstRow; row < price.length; row++) {
            total += (long) qty[row] * price[row] + chargeOf[district[row]];
        }
        return total;
    }

    /**
     * An {@code if} on the payment would be guessed wrong for a third of the orders. So a first loop writes down every row
     * and moves on only past those that match, and a second adds up the rows that are left.
     */
    static void bkashFrom(int firstRow, OrderColumns orders, long[] count, long[] revenue) {
        int[] matches = orders.payments.stream()
                .mapToInt(name -> name.equals(Lesson.BKASH_PAYMENT) ? 1 : 0)
                .toArray();
        byte[] district = orders.district;
        byte[] payment = orders.payment;
        byte[] qty = orders.qty;
        int[] price = orders.price;
        int[] selected = new int[BATCH_ROWS];
        for (int start = firstRow; start < price.length; start += BATCH_ROWS) {
            int end = Math.min(price.length, start + BATCH_ROWS);
            int found = 0;
            for (int row = start; row < end; row++) {
                selected[found] = row;
                found += matches[payment[row]];
            }
            for (int index = 0; index < found; index++) {
                int row = selected[index];
                count[district[row]]++;
                revenue[district[row]] += (long) qty[row] * price[row];
            }
        }
    }
}
