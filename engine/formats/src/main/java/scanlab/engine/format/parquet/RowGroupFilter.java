package scanlab.engine.format.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.parquet.format.RowGroup;
import scanlab.engine.column.DataType;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Cast;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.In;
import scanlab.engine.expr.IsNull;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Not;
import scanlab.engine.expr.Operator;
import scanlab.engine.format.parquet.footer.StoredColumn;

/**
 * Decides from a row group's statistics whether any of its rows could meet a condition. In doubt the answer is yes: a
 * row group read for nothing costs time, but one skipped wrongly changes the answer.
 */
final class RowGroupFilter {
    private final ParquetSource source;
    private final RowGroup group;
    private final Map<String, ChunkStatistics> statistics = new HashMap<>();

    /**
     * What a condition may come to for the rows of the group. Both sides are needed because of NOT, and both are false
     * where every row gives null.
     */
    private record Outcomes(boolean mayBeTrue, boolean mayBeFalse) {
        static final Outcomes ANY = new Outcomes(true, true);
        static final Outcomes ONLY_NULL = new Outcomes(false, false);
        static final Outcomes ONLY_FALSE = new Outcomes(false, true);

        Outcomes not() {
            return new Outcomes(/* mayBeTrue= */ mayBeFalse, /* mayBeFalse= */ mayBeTrue);
        }

        Outcomes and(Outcomes other) {
            return new Outcomes(mayBeTrue && other.mayBeTrue, mayBeFalse || other.mayBeFalse);
        }

        Outcomes or(Outcomes other) {
            return new Outcomes(mayBeTrue || other.mayBeTrue, mayBeFalse && other.mayBeFalse);
        }
    }

    RowGroupFilter(ParquetSource source, RowGroup group) {
        this.source = source;
        this.group = group;
    }

    boolean mayMatch(Expr condition) {
        return outcomes(condition).mayBeTrue;
    }

    private Outcomes outcomes(Expr condition) {
        if (condition instanceof Binary binary) {
            return switch (binary.operator()) {
                case AND -> outcomes(binary.left()).and(outcomes(binary.right()));
                case OR -> outcomes(binary.left()).or(outcomes(binary.right()));
                default ->
                    binary.left() instanceof Literal
                            ? compare(binary.right(), binary.operator().mirrored(), binary.left())
                            : compare(binary.left(), binary.operator(), binary.right());
            };
        }
        if (condition instanceof Not not) {
            return outcomes(not.condition()).not();
        }
        if (condition instanceof In in) {
            return in.candidates().stream()
                    .map(candidate -> compare(in.value(), Operator.EQUAL, candidate))
                    .reduce(Outcomes.ONLY_FALSE, Outcomes::or);
        }
        if (condition instanceof IsNull isNull) {
            Long nulls = statisticsOf(isNull.value()).nulls();
            return nulls == null ? Outcomes.ANY : new Outcomes(nulls > 0, nulls < group.num_rows);
        }
        if (condition instanceof Literal literal) {
            return literal.value() instanceof Boolean truth ? new Outcomes(truth, !truth) : Outcomes.ONLY_NULL;
        }
        return compare(condition, Operator.EQUAL, Literal.TRUE);
    }

    private Outcomes compare(Expr column, Operator operator, Expr other) {
        if (!(other instanceof Literal literal)) {
            return Outcomes.ANY;
        }
        Object value = literal.value();
        ChunkStatistics known = statisticsOf(column);
        if (value == null || Objects.equals(known.nulls(), group.num_rows)) {
            return Outcomes.ONLY_NULL;
        }
        if (known.min() == null || known.max() == null) {
            return Outcomes.ANY;
        }
        Object max = known.maxIsCut() ? afterAllStartingWith(known.max(), value) : known.max();
        // A row is below the literal (-1), equal to it (0) or above it (1), and the bounds say which are possible.
        int lowest = Integer.signum(ValueOrder.compare(known.min(), value));
        int highest = Integer.signum(ValueOrder.compare(max, value));
        IntStream orders = IntStream.rangeClosed(lowest, highest);
        if (known.mayHoldNaN()) {
            orders = IntStream.concat(orders, IntStream.of(ValueOrder.compare(Double.NaN, value)));
        }
        List<Boolean> results = orders.mapToObj(operator::holds).toList();
        return new Outcomes(results.contains(true), results.contains(false));
    }

    /** The statistics of a column, seen through a cast that keeps every value as it is. Of anything else, none. */
    private ChunkStatistics statisticsOf(Expr expr) {
        if (expr instanceof Cast cast && !cast.orNull() && cast.value() instanceof ColumnRef column) {
            DataType from = source.schema().field(column.id()).type();
            return keepsValues(from, cast.type()) ? statisticsOf(column) : ChunkStatistics.UNKNOWN;
        }
        return expr instanceof ColumnRef column
                ? statistics.computeIfAbsent(column.name(), this::readStatistics)
                : ChunkStatistics.UNKNOWN;
    }

    private static boolean keepsValues(DataType from, DataType to) {
        return switch (from.kind()) {
            case FLOAT -> to.isFloatingPoint();
            case DATE -> to.kind() == DataType.Kind.TIMESTAMP;
            case TIME, TIMESTAMP, INSTANT -> to.kind() == from.kind() && to.precision() >= from.precision();
            default -> from.isExact() && to.isExact() && to.scale() >= from.scale();
        };
    }

    private ChunkStatistics readStatistics(String name) {
        StoredColumn column = source.footer().columns().get(source.schema().indexOf(name));
        return column.isReadable()
                ? ChunkStatistics.of(source.footer(), column, column.chunkIn(group))
                : ChunkStatistics.UNKNOWN;
    }

    /** Bytes that come after every text that starts with {@code prefix} and is no longer than {@code other}. */
    private static ByteBuffer afterAllStartingWith(Object prefix, Object other) {
        byte[] start = ValueOrder.bytesOf(prefix);
        byte[] after = Arrays.copyOf(start, start.length + ValueOrder.bytesOf(other).length + 1);
        Arrays.fill(after, start.length, after.length, (byte) 0xff);
        return ByteBuffer.wrap(after);
    }
}
