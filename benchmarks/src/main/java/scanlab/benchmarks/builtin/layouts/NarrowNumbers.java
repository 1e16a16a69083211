package scanlab.benchmarks.builtin.layouts;

import java.util.List;
import scanlab.benchmarks.results.ColumnSize;
import scanlab.engine.error.UnsupportedException;

/** The two numbers of each sale in 5 bytes, where two longs take 16. */
final class NarrowNumbers {
    private final byte[] qty;
    private final int[] price;

    NarrowNumbers(List<Sale> sales) {
        qty = new byte[sales.size()];
        price = new int[sales.size()];
        for (int row = 0; row < price.length; row++) {
            Sale sale = sales.get(row);
            qty[row] = (byte) sale.qty();
            price[row] = (int) sale.price();
            if (qty[row] != sale.qty() || price[row] != sale.price()) {
                throw new UnsupportedException(sale + " does not fit a byte and an int.");
            }
        }
    }

    int rows() {
        return price.length;
    }

    /** Narrow to store, and widen to compute. */
    long amount(int row) {
        return (long) qty[row] * price[row];
    }

    List<ColumnSize> weighAfter(ColumnSize district, ColumnSize payment) {
        return List.of(
                district,
                payment,
                ObjectLayout.ofArray(ObjectLayout.QTY, qty),
                ObjectLayout.ofArray(ObjectLayout.PRICE, price));
    }
}
