package scanlab.benchmarks.contenders.teaching;

import scanlab.benchmarks.contest.Result;

/**
 * A loop over primitive arrays. Each text is looked up once, before the loop; inside it a code is an index into a tiny
 * table, so there is no hashing and no branch for the processor to guess wrong.
 */
public final class PrimitiveArrays extends HandWritten<OrderColumns> {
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

    /** Every order is added, times 1 if it was paid by bKash and times 0 if not. */
    static void bkashFrom(int firstRow, OrderColumns orders, long[] count, long[] revenue) {
        long[] weightOf = orders.payments.stream()
                .mapToLong(name -> name.equals(Lesson.BKASH_PAYMENT) ? 1 : 0)
                .toArray();
        byte[] district = orders.district;
        byte[] payment = orders.payment;
        byte[] qty = orders.qty;
        int[] price = orders.price;
        for (int row = firstRow; row < price.length; row++) {
            long weight = weightOf[payment[row]];
            count[district[row]] += weight;
            revenue[district[row]] += weight * qty[row] * price[row];
        }
    }
}
