package scanlab.engine.expr.eval;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Values;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.ValueCasts;

/** The plain way, with an object a value, for the batches that a fast loop has to give up on. */
final class RowByRow {
    private RowByRow() {}

    /** Null where any input is null; elsewhere what {@code valueAt} gives for the row. */
    static Values compute(DataType type, List<Values> inputs, IntFunction<@Nullable Object> valueAt) {
        List<@Nullable Object> results = new ArrayList<>();
        for (int row = 0; row < inputs.get(0).size(); row++) {
            boolean anyNull = false;
            for (Values input : inputs) {
                anyNull |= input.isNull(row);
            }
            results.add(anyNull ? null : valueAt.apply(row));
        }
        return JavaValues.toValues(results, type);
    }

    /** An exact result as the Java object of its type, or an error if it does not fit. */
    static Object checked(BigInteger unscaled, DataType type, Expr origin) {
        boolean isDate = type.kind() == DataType.Kind.DATE;
        BigDecimal number = new BigDecimal(unscaled, type.scale());
        Object value = ValueCasts.castOrNull(number, isDate ? DataType.INT32 : type);
        if (value == null) {
            throw new ScanlabException(
                    "Overflow: " + origin + " gives " + number.toPlainString() + ", which does not fit " + type + "."
                            + (isDate ? "" : " Cast a part of it to a wider type, such as HUGEINT or DOUBLE."));
        }
        return isDate ? LocalDate.ofEpochDay((Long) value) : value;
    }
}
