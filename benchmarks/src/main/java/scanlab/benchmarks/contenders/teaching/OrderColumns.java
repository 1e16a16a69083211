package scanlab.benchmarks.contenders.teaching;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.contenders.shared.ScannedRows;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.FileSource;

/**
 * The four columns that the questions use, each one array no wider than it needs to be: 7 bytes an order. A text is a
 * code, its place in a short list.
 */
final class OrderColumns {
    final List<String> districts = new ArrayList<>();
    final List<String> payments = new ArrayList<>();
    byte[] district = new byte[0];
    byte[] payment = new byte[0];
    byte[] qty = new byte[0];
    int[] price = new int[0];

    /** The greatest {@code qty * price}, by which a loop knows how many it may add in 32 bits. */
    long greatestAmount;

    OrderColumns(FileSource file) {
        List<Integer> at = Stream.of("district", "payment", "qty", "price_paisa")
                .map(file.schema()::indexOf)
                .toList();
        int rows = 0;
        try (ScannedRows orders = new ScannedRows(file, at.stream().sorted().toList())) {
            for (; orders.hasNext(); rows++) {
                @Nullable Object[] row = orders.next();
                if (rows == price.length) {
                    resize(2 * rows + 1);
                }
                district[rows] = codeOf((String) requireNonNull(row[at.get(0)]), districts);
                payment[rows] = codeOf((String) requireNonNull(row[at.get(1)]), payments);
                qty[rows] = toByte((Long) requireNonNull(row[at.get(2)]));
                price[rows] = Math.toIntExact((Long) requireNonNull(row[at.get(3)]));
                greatestAmount = Math.max(greatestAmount, Math.abs((long) qty[rows] * price[rows]));
            }
        }
        resize(rows);
    }

    int rows() {
        return price.length;
    }

    private void resize(int rows) {
        district = Arrays.copyOf(district, rows);
        payment = Arrays.copyOf(payment, rows);
        qty = Arrays.copyOf(qty, rows);
        price = Arrays.copyOf(price, rows);
    }

    private static byte codeOf(String text, List<String> dictionary) {
        if (!dictionary.contains(text)) {
            dictionary.add(text);
        }
        return toByte(dictionary.indexOf(text));
    }

    /** A bare cast would turn 200 into -56 without a word. */
    private static byte toByte(long value) {
        if (value != (byte) value) {
            throw new UnsupportedException(value + " does not fit the byte that these arrays give it.");
        }
        return (byte) value;
    }
}
