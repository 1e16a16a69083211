package scanlab.benchmarks.answer;

import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.ValueText;

/** Gives each value one form, so that {@code equals} compares values and not the classes that carried them. */
final class Cells {
    /** How far apart, relative to their size, two floating-point values may be and still be the same. */
    static final double TOLERANCE = 1e-9;

    private static final int LONGEST_SHOWN = 60;

    /** A BLOB, as the text that stands for it. */
    private record Bytes(String text) implements Serializable {}

    private Cells() {}

    /** Numbers become doubles in the {@code floating} columns, and exact numbers everywhere else. */
    static List<@Nullable Object> normalize(List<@Nullable Object> row, BitSet floating) {
        List<@Nullable Object> cells = new ArrayList<>(row.size());
        for (Object cell : row) {
            cells.add(normalize(cell, floating.get(cells.size())));
        }
        return cells;
    }

    private static @Nullable Object normalize(@Nullable Object cell, boolean floating) {
        if (cell instanceof ByteBuffer) {
            return new Bytes(ValueText.of(cell));
        }
        if (!(cell instanceof Number number)) {
            return cell;
        }
        if (floating || (number instanceof Double value && !Double.isFinite(value))) {
            return number.doubleValue() + 0.0; // adding zero turns -0.0 into 0.0
        }
        if (number instanceof Long || number instanceof Integer) {
            return number.longValue();
        }
        BigDecimal exact = JavaValues.toDecimal(number).stripTrailingZeros();
        boolean fitsLong = exact.scale() <= 0 && exact.toBigInteger().bitLength() < Long.SIZE;
        return fitsLong ? (Object) exact.longValue() : exact;
    }

    /** The columns in which some row has a double. */
    static BitSet floatingColumns(List<List<@Nullable Object>> rows) {
        BitSet floating = new BitSet();
        for (List<@Nullable Object> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (row.get(column) instanceof Double) {
                    floating.set(column);
                }
            }
        }
        return floating;
    }

    static boolean same(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Double a && other instanceof Double b && Double.isFinite(a) && Double.isFinite(b)) {
            return Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), Math.abs(b));
        }
        return Objects.equals(one, other);
    }

    static boolean sameRows(List<@Nullable Object> one, List<@Nullable Object> other) {
        return countSame(one, other) == one.size();
    }

    static long countSame(List<@Nullable Object> one, List<@Nullable Object> other) {
        return IntStream.range(0, one.size())
                .filter(column -> same(one.get(column), other.get(column)))
                .count();
    }

    static String show(@Nullable Object cell) {
        if (cell == null) {
            return "NULL";
        }
        String text = cell instanceof Bytes bytes ? bytes.text() : ValueText.of(cell);
        if (text.codePointCount(0, text.length()) > LONGEST_SHOWN) {
            text = text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN)) + "...";
        }
        return cell instanceof String ? "'" + text + "'" : text;
    }

    static String showRow(List<@Nullable Object> row) {
        return row.stream().map(Cells::show).collect(Collectors.joining(", ", "(", ")"));
    }
}
