package scanlab.engine.api;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.JoinType;
import scanlab.engine.plan.LimitNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.SortNode;
import scanlab.engine.sql.SqlQuery;

/**
 * The steps that a {@link Table} and a {@link LazyTable} both have. A table carries each out at once, and a lazy table adds
 * it to its plan. Neither is ever changed: each method gives a new one.
 *
 * @param <T> the kind of table
 */
public abstract sealed class Frame<T> permits Table, LazyTable {
    /** Applies one step, given as a change to a plan. */
    abstract T then(UnaryOperator<Plan> step);

    /** Applies a step that takes another table too. */
    abstract T then(Frame<?> other, BinaryOperator<Plan> step);

    /** A plan that starts from this table. */
    public abstract LazyTable lazy();

    /** The names and types of the columns. */
    public abstract Schema schema();

    /** Keeps the rows for which the condition is true: not false, and not null. */
    public T filter(Expr condition) {
        return then(input -> new FilterNode(input, condition));
    }

    /** Takes the condition as SQL, such as {@code "qty > 2 AND payment = 'COD'"}. */
    public T filter(String condition) {
        return filter(SqlQuery.parseExpression(condition));
    }

    /** One column for each expression. If any holds an aggregate, the result is one row. */
    public T select(Expr... columns) {
        List<Expr> wanted = List.of(columns);
        return then(input -> Steps.select(input, wanted));
    }

    /** Keeps these columns, in this order. */
    public T select(String first, String... more) {
        return select(columns(first, more));
    }

    /** Keeps all columns and adds these. One that has the name of an existing column takes its place. */
    public T withColumns(Expr... columns) {
        List<Expr> changes = List.of(columns);
        return then(input -> Steps.withColumns(input, changes));
    }

    /** Keeps all columns but these. */
    public T drop(String... names) {
        List<String> unwanted = List.of(names);
        return then(input -> Steps.drop(input, unwanted));
    }

    /** Gives one column another name. */
    public T rename(String name, String newName) {
        return then(input -> Steps.rename(input, name, newName));
    }

    /** Each value of a column with its {@code count}, the most frequent first. Values that tie are in ascending order. */
    public T valueCounts(String column) {
        return then(input -> Steps.valueCounts(input, column));
    }

    /** Groups the rows by these expressions. {@link GroupBy#agg} says what to compute. */
    public GroupBy<T> groupBy(Expr... keys) {
        List<Expr> by = List.of(keys);
        return new GroupBy<>(values -> then(input -> Steps.aggregate(input, by, values)));
    }

    /** Groups the rows by these columns. */
    public GroupBy<T> groupBy(String first, String... more) {
        return groupBy(columns(first, more));
    }

    /** The pairs of rows that are equal in these columns, in no promised order. A null equals nothing. */
    public T join(Frame<?> other, String... on) {
        return join(other, JoinType.INNER, on);
    }

    /**
     * A join of any type on columns that both tables have. As in Polars, a key stands once, but for a full join, and another
     * name that both have gets {@code _right} for the other table's column.
     */
    public T join(Frame<?> other, JoinType how, String... on) {
        return join(other, how, List.of(on), List.of(on));
    }

    /** The same where the two tables have different names for their keys. */
    public T join(Frame<?> other, JoinType how, List<String> leftOn, List<String> rightOn) {
        if (leftOn.isEmpty() || leftOn.size() != rightOn.size() || how.addsOneColumn()) {
            throw new ScanlabException(
                    "A join is inner, left, right, full, semi or anti, and takes as many keys of one table as of the other: at least one.");
        }
        List<String> ours = List.copyOf(leftOn);
        List<String> theirs = List.copyOf(rightOn);
        return then(other, (left, right) -> Steps.join(left, right, how, ours, theirs));
    }

    /** Every row beside every row of the other table. */
    public T crossJoin(Frame<?> other) {
        return then(other, (left, right) -> Steps.join(left, right, JoinType.INNER, List.of(), List.of()));
    }

    /** Each different row once, in no promised order. */
    public T distinct() {
        return then(
                input -> new AggregateNode(input, ColumnRef.all(input.schema().names()), List.of()));
    }

    /** Takes keys such as {@code col("qty").desc()}. Nulls come last, and rows that tie in no promised order. */
    public T sort(SortKey first, SortKey... more) {
        List<SortKey> keys = Stream.concat(Stream.of(first), Stream.of(more)).toList();
        return then(input -> new SortNode(input, keys));
    }

    /** Ascending. */
    public T sort(String first, String... more) {
        List<SortKey> keys = Stream.of(columns(first, more)).map(Expr::asc).toList();
        return then(input -> new SortNode(input, keys));
    }

    /** Keeps the first rows. */
    public T head(long rows) {
        return slice(0, rows);
    }

    /** Passes over {@code offset} rows and keeps the next {@code rows}. */
    public T slice(long offset, long rows) {
        return then(input -> new LimitNode(input, offset, rows));
    }

    /** Asks a query of this table, whatever name or file its FROM gives. */
    public T sql(String query) {
        return sql(SqlQuery.parse(query));
    }

    /** Asks a query that is already parsed. */
    public abstract T sql(SqlQuery query);

    /** The names and types of the columns, as the table that SQL's DESCRIBE gives. */
    public Table describe() {
        List<List<String>> rows = schema().fields().stream()
                .map(field -> List.of(field.name(), field.type().toString()))
                .toList();
        return Table.ofRows(
                Schema.of(new Field("column_name", DataType.TEXT), new Field("column_type", DataType.TEXT)), rows);
    }

    /**
     * Writes the rows as the name says: .parquet, .csv, .json or .jsonl. A lazy table streams them, and keeps none. A file
     * of that name is replaced once the new one is whole, unless the plan reads it.
     *
     * @return {@code file}
     */
    public Path write(Path file) {
        return write(file, WriteOptions.defaults(lazy().settings().execution().threads()));
    }

    /** Like {@link #write(Path)}, with a codec and a size of row group for Parquet. */
    public Path write(Path file, WriteOptions options) {
        FileSink.write(lazy(), file, options);
        return file;
    }

    static Expr[] columns(String first, String... more) {
        return Stream.concat(Stream.of(first), Stream.of(more))
                .map(ColumnRef::new)
                .toArray(Expr[]::new);
    }
}
