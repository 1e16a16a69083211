package scanlab.benchmarks.builtin.rows;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.ValueCasts;

/** One aggregate of one group. It is never handed a null. */
interface RowAccumulator {
    void add(Object value);

    @Nullable
    Object result();

    /** @param type the type of the result */
    static RowAccumulator of(AggregateCall call, DataType type) {
        RowAccumulator plain = switch (call.function()) {
            case COUNT -> new Count();

            case SUM -> new Sum(type, false);
            case AVG -> new Sum(type, true);
            case MIN -> new Extreme(Operator.LESS);
            case MAX -> new Extreme(Operator.GREATER);
            case VARIANCE -> new Spread(variance -> variance);
            case STDDEV -> new Spread(Math::sqrt);
            case MEDIAN -> new Median(type);
            case QUANTILE_CONT -> throw new UnsupportedException("quantile_cont. Use engine or duckdb.");
        };
        return call.distinct() ? new Distinct(plain, new HashSet<>()) : plain;
    }

    final class Count implements RowAccumulator {
        private long count;

        @Override
        public void add(Object value) {
            count++;
        }

        @Override
        public Object result() {
            return count;
        }
    }

    record Distinct(RowAccumulator plain, Set<@Nullable Object> seen) implements RowAccumulator {
        @Override
        public void add(Object value) {
            if (seen.add(ValueOrder.asKey(value))) {
                plain.add(value);
            }
        }

        @Override
        public @Nullable Object result() {
            return plain.result();
        }
    }

    /** A sum or a mean. All values are of one class, so only one of the three totals is ever used. */
    final class Sum implements RowAccumulator {
        private final DataType type;
        private final boolean mean;
        private final BigSum ofLongs = new BigSum();
        private BigDecimal ofDecimals = BigDecimal.ZERO;
        private double ofDoubles;
        private long count;

        Sum(DataType type, boolean mean) {
            this.type = type;
            this.mean = mean;
        }

        @Override
        public void add(Object value) {
            count++;
            if (value instanceof Long whole) {
                ofLongs.add(whole);
            } else if (value instanceof Double || value instanceof Float) {
                ofDoubles += ((Number) value).doubleValue();
            } else {
                ofDecimals = ofDecimals.add(JavaValues.toDecimal(value));
            }
        }

        @Override
        public @Nullable Object result() {
            if (count == 0) {
                return null;
            }
            BigDecimal exact = ofDecimals.add(new BigDecimal(ofLongs.total()));
            if (type.isExact()) {
                return Arithmetic.fit(exact, type, "a sum");
            }
            return (exact.doubleValue() + ofDoubles) / (mean ? count : 1);
        }
    }

    final class Extreme implements RowAccumulator {
        private final Operator beats;
        private @Nullable Object best;

        Extreme(Operator beats) {
            this.beats = beats;
        }

        @Override
        public void add(Object value) {
            if (best == null || beats.holds(ValueOrder.compare(value, best))) {
                best = value;
            }
        }

        @Override
        public @Nullable Object result() {
            return best;
        }
    }

    /** Welford's method: the sum of squares less the square of the sum would lose all digits when values are close. */
    final class Spread implements RowAccumulator {
        private final DoubleUnaryOperator fromVariance;
        private long count;
        private double mean;
        private double squaredDistances;

        Spread(DoubleUnaryOperator fromVariance) {
            this.fromVariance = fromVariance;
        }

        @Override
        public void add(Object value) {
            double number = (Double) value;
            double distance = number - mean;
            count++;
            mean += distance / count;
            squaredDistances += distance * (number - mean);
        }

        @Override
        public @Nullable Object result() {
            return count < 2 ? null : fromVariance.applyAsDouble(squaredDistances / (count - 1));
        }
    }

    final class Median implements RowAccumulator {
        private final DataType type;
        private final List<Object> values = new ArrayList<>();

        Median(DataType type) {
            this.type = type;
        }

        @Override
        public void add(Object value) {
            values.add(value);
        }

        @Override
        public @Nullable Object result() {
            if (values.isEmpty()) {
                return null;
            }
            values.sort(ValueOrder::compare);
            Number low = (Number) values.get((values.size() - 1) / 2);
            Number high = (Number) values.get(values.size() / 2);
            if (type.isExact()) {
                // The median of decimals keeps their scale, as in DuckDB: half of the last digit is dropped.
                return ((BigDecimal) low)
                        .add((BigDecimal) high)
                        .divide(BigDecimal.valueOf(2), type.scale(), RoundingMode.DOWN);
            }
            return ValueCasts.cast(low.doubleValue() / 2 + high.doubleValue() / 2, type);
        }
    }
}
