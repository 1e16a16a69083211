package scanlab.engine.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;

/** The first {@code count} rows of a sort, found without keeping the others. */
public record TopKNode(Plan input, List<SortKey> keys, long count) implements UnaryNode {
    /** Past this many rows, keeping the best so far saves little over a sort, and a sort can spill. */
    public static final long MOST_ROWS = 1 << 16;

    public TopKNode {
        keys = List.copyOf(keys);
    }

    @Override
    public Schema schema() {
        return new SortNode(input, keys).schema();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new TopKNode(newInput, keys, count);
    }

    @Override
    public String describe() {
        return "Top " + count + " by " + keys;
    }

    @Override
    public List<Expr> expressions() {
        return keys.stream().map(SortKey::value).toList();
    }

    @Override
    public Plan mapExpressions(UnaryOperator<Expr> change) {
        return new TopKNode(
                input, keys.stream().map(key -> key.mapValue(change)).toList(), count);
    }
}
