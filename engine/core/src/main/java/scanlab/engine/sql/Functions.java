package scanlab.engine.sql;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.AggregateFunction;
import scanlab.engine.expr.Call;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.ScalarFunction;

/** The names by which SQL calls functions. */
final class Functions {
    private static final Map<String, ScalarFunction> SCALARS = new LinkedHashMap<>();
    private static final Map<String, AggregateFunction> AGGREGATES = new LinkedHashMap<>();

    static {
        for (ScalarFunction function : ScalarFunction.values()) {
            SCALARS.put(function.sqlName(), function);
        }
        SCALARS.put("len", ScalarFunction.LENGTH);
        for (AggregateFunction function : AggregateFunction.values()) {
            AGGREGATES.putIfAbsent(function.sqlName(), function);
        }
        AGGREGATES.put("mean", AggregateFunction.AVG);
        AGGREGATES.put("var_samp", AggregateFunction.VARIANCE);
        AGGREGATES.put("stddev_samp", AggregateFunction.STDDEV);
    }

    private Functions() {}

    static void requireKnown(Token token) {
        String name = token.value();
        String lower = name.toLowerCase(Locale.ROOT);
        if (!SCALARS.containsKey(lower) && !AGGREGATES.containsKey(lower)) {
            throw Refusals.named(token)
                    .orElse(new UnsupportedException(
                            "the function " + name + ". The functions are " + String.join(", ", AGGREGATES.keySet())
                                    + ", " + String.join(", ", SCALARS.keySet()) + "."));
        }
    }

    static Expr call(String name, boolean distinct, List<Expr> arguments) {

        String lower = name.toLowerCase(Locale.ROOT);
        AggregateFunction aggregate = AGGREGATES.get(lower);
        if (distinct && aggregate != AggregateFunction.COUNT) {
            throw Refusals.of(lower + "(DISTINCT ...)");
        }
        if (aggregate == null) {
            return new Call(requireNonNull(SCALARS.get(lower)), arguments);
        }
        if (arguments.size() != 1) {
            throw Refusals.of(lower + " with " + arguments.size() + " arguments");
        }
        return new AggregateCall(distinct ? AggregateFunction.COUNT_DISTINCT : aggregate, arguments.get(0));
    }
}
