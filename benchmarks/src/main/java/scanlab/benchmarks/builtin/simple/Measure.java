package scanlab.benchmarks.builtin.simple;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.AggregateFunction;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Cast;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.Typed;

/**
 * A count or a sum. A row in which any of the columns is null is passed over.
 *
 * @param columns positions in the file's schema: the factors of a sum, or what is counted; none for {@code count(*)}
 * @param type the type of the result
 */
public record Measure(boolean isSum, List<Integer> columns, DataType type) {
    /** Recognises a bound aggregate. */
    static Optional<Measure> of(Typed aggregate, Schema schema) {
        AggregateCall call = (AggregateCall) aggregate.expr();
        if (call.equals(AggregateCall.COUNT_ROWS)) {
            return Optional.of(new Measure(false, List.of(), aggregate.type()));
        }
        boolean isSum = call.function() == AggregateFunction.SUM;
        if (call.distinct() || (!isSum && call.function() != AggregateFunction.COUNT)) {
            return Optional.empty();
        }
        List<Integer> columns = new ArrayList<>();
        for (Expr factor : isSum ? factorsOf(call.argument()) : List.of(call.argument())) {
            if (!(factor instanceof ColumnRef column)) {
                return Optional.empty();
            }
            columns.add(schema.indexOf(column.id()));
        }
        boolean allNumbers =
                columns.stream().allMatch(column -> schema.field(column).type().isNumber());
        // A product of FLOATs is rounded to 32 bits before it is added, which the libraries' loops do not do.
        boolean rounds = columns.size() > 1
                && TypeChecker.check(call.argument(), schema).type().equals(DataType.FLOAT);
        return isSum && (!allNumbers || rounds)
                ? Optional.empty()
                : Optional.of(new Measure(isSum, columns, aggregate.type()));
    }

    private static List<Expr> factorsOf(Expr argument) {
        List<Expr> factors = argument instanceof Binary product && product.operator() == Operator.MULTIPLY
                ? product.children()
                : List.of(argument);
        // Where a double meets an exact number, the binder has put a cast. The result's type says as much.
        return factors.stream()
                .map(factor ->
                        factor instanceof Cast cast && cast.type().equals(DataType.DOUBLE) ? cast.value() : factor)
                .toList();
    }

    /** An exact sum, counted in units of the last digit, as the object of the result's type. */
    public Object ofUnits(BigInteger units) {
        return type.isInteger() ? units : new BigDecimal(units, type.scale());
    }
}
