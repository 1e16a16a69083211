package scanlab.engine.expr.eval;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.expr.Call;
import scanlab.engine.expr.Definition;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;

/**
 * A function that has a {@link Definition} and no tuned loop. Its body takes Java objects, a row at a time. But a table
 * holds few distinct days, so where a date is all that varies, the answers are remembered and most rows make no object.
 */
final class FunctionCall implements Evaluator {
    /** Eleven years of days can be remembered at once. */
    private static final int SLOTS = 1 << 12;

    private final Definition.Body body;
    private final List<Evaluator> arguments;
    private final List<DataType> types;
    private final DataType type;

    /** The position of that date among the arguments, or -1. */
    private final int onlyDate;

    private final long[] rememberedDays;
    private final long[] rememberedResults;
    private final LongValues result = new LongValues();

    FunctionCall(Call call, Compiler compiler) {
        body = call.function().definition().body();
        arguments = call.arguments().stream().map(compiler::compile).toList();
        types = call.arguments().stream().map(compiler::typeOf).toList();
        type = compiler.typeOf(call);
        List<Expr> varying = call.arguments().stream()
                .filter(argument -> !(argument instanceof Literal literal && literal.value() != null))
                .toList();
        boolean remembers = varying.size() == 1
                && compiler.typeOf(varying.get(0)).equals(DataType.DATE)
                && Values.of(type) instanceof LongValues;
        onlyDate = remembers ? call.arguments().indexOf(varying.get(0)) : -1;
        rememberedDays = new long[remembers ? SLOTS : 0];
        rememberedResults = new long[rememberedDays.length];
        Arrays.fill(rememberedDays, Long.MIN_VALUE);
    }

    @Override
    public Values evaluate(Batch batch) {
        List<Values> inputs =
                arguments.stream().map(argument -> argument.evaluate(batch)).toList();
        if (onlyDate < 0) {
            return RowByRow.compute(type, inputs, row -> apply(inputs, row));
        }
        LongValues dates = (LongValues) inputs.get(onlyDate);
        long[] days = dates.longs();
        long[] out = result.reset(dates.size());
        for (int row = recall(days, out, 0, dates.size());
                row < dates.size();
                row = recall(days, out, row + 1, dates.size())) {
            if (!dates.isNull(row)) {
                int slot = (int) days[row] & (SLOTS - 1);
                out[row] = JavaValues.toLong(requireNonNull(apply(inputs, row)), type);
                rememberedDays[slot] = days[row];
                rememberedResults[slot] = out[row];
            }
        }
        result.addNullsOf(dates);
        return result;
    }

    private @Nullable Object apply(List<Values> inputs, int row) {
        List<Object> values = new ArrayList<>(inputs.size());
        for (Values input : inputs) {
            values.add(requireNonNull(input.get(row, types.get(values.size()))));
        }
        return body.apply(values, type);
    }

    /** Fills rows up to the first whose day is new, and returns that row. With no call inside, the loop is unrolled. */
    private int recall(long[] days, long[] out, int from, int to) {
        for (int row = from; row < to; row++) {
            int slot = (int) days[row] & (SLOTS - 1);
            if (rememberedDays[slot] != days[row]) {
                return row;
            }
            out[row] = rememberedResults[slot];
        }
        return to;
    }
}
