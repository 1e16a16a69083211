package scanlab.engine.plan;

import java.util.List;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.SortKey;

/** Orders all rows. Rows that tie come in no promised order. */
public record SortNode(Plan input, List<SortKey> keys) implements Plan {
    public SortNode {
        keys = List.copyOf(keys);
    }

    @Override
    public Schema schema() {
        Schema schema = input.schema();
        keys.forEach(key -> Binder.checkSortKey(key.value(), schema));
        return schema;
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new SortNode(newInput, keys);
    }

    @Override
    public String describe() {
        return "Sort " + keys;
    }
}
