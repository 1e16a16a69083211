package scanlab.engine.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.TypeChecker;

/**
 * Gives one column for each expression, and one row for each input row.
 *
 * @param table the alias by which a join above tells these columns from others; usually empty
 */
public record ProjectNode(Plan input, List<Expr> columns, String table) implements UnaryNode {
    public ProjectNode {
        columns = List.copyOf(columns);
    }

    /** A step whose columns are known by their names alone. */
    public ProjectNode(Plan input, List<Expr> columns) {
        this(input, columns, "");
    }

    /** Other columns of another input, under the same alias. */
    public Plan withColumns(Plan newInput, List<Expr> newColumns) {
        return new ProjectNode(newInput, newColumns, table);
    }

    /** A column with no alias is named after its expression, and must keep that name. */
    static List<Expr> keepingNames(List<Expr> columns, UnaryOperator<Expr> change) {
        return columns.stream()
                .map(column -> change.apply(column).named(column.name()))
                .toList();
    }

    /** Leaves the step out where it would give just the columns that it gets. */
    public static Plan unlessIdentity(Plan input, List<Expr> columns) {
        Schema given = input.schema();
        return columns.equals(ColumnRef.all(given.names()))
                        && given.ids().stream().allMatch(id -> id.table().isEmpty())
                ? input
                : new ProjectNode(input, columns);
    }

    /** Rewrites an expression over this step's columns as one over its input's. */
    public Expr onInput(Expr expr) {
        Schema output = schema();
        return expr.replaceColumns(column -> columns.get(output.indexOf(column)));
    }

    @Override
    public Schema schema() {
        Schema from = input.schema();
        return new Schema(
                        columns.stream()
                                .map(column -> TypeChecker.fieldOf(column, from))
                                .toList(),
                        from.zone())
                .inTable(table);
    }

    @Override
    public Plan withInput(Plan newInput) {
        return withColumns(newInput, columns);
    }

    @Override
    public String describe() {
        return "Project " + columns + (table.isEmpty() ? "" : " as " + table);
    }

    @Override
    public List<Expr> expressions() {
        return columns;
    }

    @Override
    public Plan mapExpressions(UnaryOperator<Expr> change) {
        return withColumns(input, keepingNames(columns, change));
    }
}
