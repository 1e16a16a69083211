package scanlab.engine.api;

import java.util.List;
import java.util.function.Function;
import scanlab.engine.expr.Expr;

/**
 * Rows in groups, waiting to be told what to compute for each.
 *
 * @param <T> a {@link Table} or a {@link LazyTable}
 */
public final class GroupBy<T> {
    private final Function<List<Expr>, T> aggregate;

    GroupBy(Function<List<Expr>, T> aggregate) {
        this.aggregate = aggregate;
    }

    /** One row a group, in no promised order: its keys, then these values. */
    public T agg(Expr... values) {
        return aggregate.apply(List.of(values));
    }
}
