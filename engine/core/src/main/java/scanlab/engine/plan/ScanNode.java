package scanlab.engine.plan;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.source.Source;

/**
 * Reads a source. A question starts with {@link #of}, which reads everything; rules then push work into it.
 *
 * @param columns the columns to give, by their exact names
 * @param filter only rows that meet it are given. It may also test columns that are not among {@code columns}.
 * @param limit the scan may stop after this many rows have passed the filter
 * @param skipUnless a condition that every wanted row meets, which the source may test against its statistics
 */
public record ScanNode(
        Source source,
        List<String> columns,
        @Nullable Expr filter,
        long limit,
        @Nullable Expr skipUnless) implements Plan {
    public static final long NO_LIMIT = Long.MAX_VALUE;

    public ScanNode {
        columns = List.copyOf(columns);
    }

    /** A scan of every row and column. */
    public static ScanNode of(Source source) {
        return new ScanNode(source, source.schema().names(), null, NO_LIMIT, null);
    }

    /** The same scan, giving only these columns. */
    public ScanNode withColumns(List<String> newColumns) {
        return new ScanNode(source, newColumns, filter, limit, skipUnless);
    }

    /** The same scan with this filter, in place of any that it has. */
    public ScanNode withFilter(@Nullable Expr newFilter) {
        return new ScanNode(source, columns, newFilter, limit, skipUnless);
    }

    /** The same scan, free to stop after this many rows. */
    public ScanNode withLimit(long newLimit) {
        return new ScanNode(source, columns, filter, newLimit, skipUnless);
    }

    /** The same scan, free to pass over what its statistics show to fail this condition. */
    public ScanNode skippingUnless(Expr condition) {
        return new ScanNode(source, columns, filter, limit, condition);
    }

    @Override
    public Schema schema() {
        if (filter != null) {
            TypeChecker.checkCondition(filter, source.schema());
        }
        return source.schema().select(columns);
    }

    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public Plan withInputs(List<Plan> inputs) {
        return this;
    }

    @Override
    public String describe() {
        int all = source.schema().size();
        return "Scan " + source.describe()
                + (columns.size() == all
                        ? ", all " + all + " columns"
                        : ", " + columns.size() + " of " + all + " columns " + columns)
                + (filter == null ? "" : ", where " + filter)
                + (skipUnless == null
                        ? ""
                        : (source.canSkipRowGroups() ? ", skipping row groups" : ", skipping files")
                                + (skipUnless.equals(filter) ? "" : " that lack " + skipUnless))
                + (limit == NO_LIMIT ? "" : ", first " + limit);
    }

    @Override
    public List<Expr> expressions() {
        return Stream.of(filter, skipUnless).filter(Objects::nonNull).toList();
    }

    @Override
    public Plan mapExpressions(UnaryOperator<Expr> change) {
        return new ScanNode(
                source,
                columns,
                filter == null ? null : change.apply(filter),
                limit,
                skipUnless == null ? null : change.apply(skipUnless));
    }
}
