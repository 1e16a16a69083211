package scanlab.engine.expr.eval;

import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.column.ValuesBuilder;

/** The first argument that is not null. Each is computed only for the rows where all before it were. */
final class Coalesce implements Evaluator {
    private final List<Subset> arguments;
    private final Selection stillNull = new Selection();
    private final ValuesBuilder merged;

    Coalesce(List<Subset> arguments, DataType type) {
        this.arguments = arguments;
        this.merged = new ValuesBuilder(type);
    }

    @Override
    public Values evaluate(Batch batch) {
        stillNull.selectAll(batch.rows());
        merged.reset(batch.rows());
        for (Subset argument : arguments) {
            Values values = argument.evaluate(batch, stillNull);
            boolean[] nulls = values.nulls();
            if (nulls == null && stillNull.count() == batch.rows()) {
                return values;
            }
            merged.scatter(values, stillNull);
            if (nulls == null || keepOnly(nulls) == 0) {
                break;
            }
        }
        return merged.values();
    }

    private int keepOnly(boolean[] nulls) {
        int[] from = stillNull.rows();
        int[] to = stillNull.begin(stillNull.count());
        int count = 0;
        for (int i = 0; i < stillNull.count(); i++) {
            to[count] = from[i];
            count += nulls[i] ? 1 : 0;
        }
        return stillNull.finish(count).count();
    }
}
