package scanlab.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;

/** The aggregate step of a GROUP BY or a DISTINCT, and the rewriting of later expressions to use its columns. */
public final class Grouping {
    private final Map<Expr, String> keys = new LinkedHashMap<>();
    private final Map<Expr, String> aggregates = new LinkedHashMap<>();
    private final Map<Expr, String> preferredNames;
    private final UniqueNames names = new UniqueNames();
    private final String remedy;

    /**
     * @param preferredNames the select list's names, which often spare the plan a step that only renames
     * @param remedy ends the message about a column that is not a key
     */
    public Grouping(List<Expr> keyList, Map<Expr, String> preferredNames, String remedy) {
        this.preferredNames = preferredNames;
        this.remedy = remedy;
        keyList.forEach(key -> keys.computeIfAbsent(key, this::newName));
    }

    /** The same value, computed from this step's output. Aggregates that it holds are added to the step. */
    public Expr above(Expr expr) {
        String key = keys.get(expr);
        if (key != null) {
            return expr instanceof Literal ? expr : new ColumnRef(key);
        }
        if (expr instanceof AggregateCall) {
            return new ColumnRef(aggregates.computeIfAbsent(expr, this::newName));
        }
        if (expr instanceof ColumnRef column) {
            throw new ScanlabException("The column \"" + column.name() + "\" " + remedy);
        }
        return expr.mapChildren(this::above);
    }

    /** Call it after the last {@link #above}. */
    public Plan over(Plan input) {
        if (keys.isEmpty() && aggregates.isEmpty()) {
            above(AggregateCall.COUNT_ROWS);
        }
        return new AggregateNode(input, named(keys), named(aggregates));
    }

    private String newName(Expr expr) {
        String preferred = preferredNames.get(expr);
        return names.claim(preferred == null ? expr.name() : preferred);
    }

    private static List<Expr> named(Map<Expr, String> columns) {
        return columns.entrySet().stream()
                .map(column -> column.getKey().named(column.getValue()))
                .toList();
    }
}
