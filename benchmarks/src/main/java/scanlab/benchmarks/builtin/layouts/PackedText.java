package scanlab.benchmarks.builtin.layouts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Sales;
import scanlab.benchmarks.results.ColumnSize;

/** Narrow numbers, and text with no object for a value: all its bytes end to end, as in Arrow and Polars. */
final class PackedText implements ObjectLayout {
    private final Texts district;
    private final Texts payment;
    private final NarrowNumbers numbers;

    PackedText(List<Sale> sales) {
        district = new Texts(sales.stream().map(Sale::district).toList());
        payment = new Texts(sales.stream().map(Sale::payment).toList());
        numbers = new NarrowNumbers(sales);
    }

    @Override
    public Result bkash() {
        byte[] wanted = "bKash".getBytes(UTF_8);
        Map<String, Sales> byDistrict = new HashMap<>();
        for (int row = 0; row < numbers.rows(); row++) {
            if (payment.is(row, wanted)) {
                byDistrict
                        .computeIfAbsent(district.get(row), first -> new Sales())
                        .add(numbers.amount(row));
            }
        }
        return Sales.resultOf(byDistrict);
    }

    @Override
    public List<ColumnSize> weigh() {
        return numbers.weighAfter(district.weigh(DISTRICT), payment.weigh(PAYMENT));
    }

    /** A row's text runs from its own offset to the next row's. */
    private static final class Texts {
        private final int[] offsets;
        private final byte[] bytes;

        Texts(List<String> values) {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            offsets = new int[values.size() + 1];
            for (int row = 0; row < values.size(); row++) {
                all.writeBytes(values.get(row).getBytes(UTF_8));
                offsets[row + 1] = all.size();
            }
            bytes = all.toByteArray();
        }

        boolean is(int row, byte[] text) {
            return Arrays.equals(bytes, offsets[row], offsets[row + 1], text, 0, text.length);
        }

        String get(int row) {
            return new String(bytes, offsets[row], offsets[row + 1] - offsets[row], UTF_8);
        }

        ColumnSize weigh(String column) {
            long size = Jol.shallow(offsets) + Jol.shallow(bytes);
            return new ColumnSize(column, size, size);
        }
    }
}
