package scanlab.engine.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;
import scanlab.engine.expr.TypeChecker;

/** Orders all rows. Rows that tie come in no promised order. */
public record SortNode(Plan input, List<SortKey> keys) implements UnaryNode {
    public SortNode {
        keys = List.copyOf(keys);
    }

    @Override
    public Schema schema() {
        Schema schema = input.schema();
        keys.forEach(key -> TypeChecker.checkSortKey(key.value(), schema));
        return schema;
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new SortNode(newInput, keys);
    }

    @Override
    public String describe() {
        return "Sort " + keys;
    }

    @Override
    public List<Expr> expressions() {
        return keys.stream().map(SortKey::value).toList();
    }

    @Override
    public Plan mapExpressions(UnaryOperator<Expr> change) {
        return new SortNode(
                input, keys.stream().map(key -> key.mapValue(change)).toList());
    }
}
