package scanlab.engine.property;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import scanlab.engine.column.JavaValues;

/** Compares two answers: doubles to nine digits, floats but for their last bit, and all else exactly. */
final class Answers {
    private static final double TOLERANCE = 1e-9;

    private Answers() {}

    static Optional<String> difference(List<List<Object>> ours, List<List<Object>> theirs, boolean isOrdered) {
        List<List<Object>> left =
                isOrdered ? ours : ours.stream().sorted(Answers::compareRows).toList();
        List<List<Object>> right = isOrdered
                ? theirs
                : theirs.stream().sorted(Answers::compareRows).toList();
        return IntStream.range(0, Math.min(left.size(), right.size()))
                .filter(row -> !areSame(left.get(row), right.get(row)))
                .mapToObj(row -> "row " + row + " is " + left.get(row) + ", and DuckDB has " + right.get(row))
                .findFirst()
                .or(() -> Optional.of(ours.size() + " rows, and DuckDB has " + theirs.size())
                        .filter(counts -> ours.size() != theirs.size()));
    }

    private static boolean areSame(List<Object> ours, List<Object> theirs) {
        return ours.size() == theirs.size()
                && IntStream.range(0, ours.size())
                        .allMatch(column -> compare(ours.get(column), theirs.get(column)) == 0
                                || areClose(ours.get(column), theirs.get(column)));
    }

    private static boolean areClose(Object ours, Object theirs) {
        if (ours instanceof Float left && theirs instanceof Float right) {
            return Float.isFinite(right) && Math.abs(left - right) <= Math.ulp(right);
        }
        return ours instanceof Double left
                && theirs instanceof Double right
                && Double.isFinite(right)
                && Math.abs(left - right) <= TOLERANCE * Math.max(1, Math.abs(right));
    }

    private static int compareRows(List<Object> left, List<Object> right) {
        int order = 0;
        for (int column = 0; order == 0 && column < left.size(); column++) {
            order = compare(left.get(column), right.get(column));
        }
        return order;
    }

    private static int compare(Object left, Object right) {
        if (left == null || right == null) {
            return Boolean.compare(left == null, right == null);
        }
        if (left.equals(right)) {
            return 0;
        }
        if (left instanceof Long first && right instanceof Long second) {
            return first.compareTo(second);
        }
        if (left instanceof Double first && right instanceof Double second) {
            // Adding 0.0 turns -0.0 into 0.0.
            return Double.compare(first + 0.0, second + 0.0);
        }
        if (left instanceof Float first && right instanceof Float second) {
            return Float.compare(first + 0.0f, second + 0.0f);
        }
        if (left instanceof OffsetDateTime first && right instanceof OffsetDateTime second) {
            return OffsetDateTime.timeLineOrder().compare(first, second);
        }
        if (isExactNumber(left) && isExactNumber(right)) {
            return JavaValues.toDecimal(left).compareTo(JavaValues.toDecimal(right));
        }
        return (left.getClass().getName() + left).compareTo(right.getClass().getName() + right);
    }

    private static boolean isExactNumber(Object value) {
        return value instanceof Number && !(value instanceof Double || value instanceof Float);
    }
}
