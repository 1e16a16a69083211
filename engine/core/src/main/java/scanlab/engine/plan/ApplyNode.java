package scanlab.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Parameter;

/**
 * A subquery as SQL defines it: it is run for each row of the input, and its answer is one more column. That is right for
 * any subquery, and slow. A rule turns most into joins.
 *
 * @param asksExistence whether the answer is if the subquery has a row, and not the value of its only row
 * @param arguments what each parameter of the subquery stands for
 * @param table the alias of the new column, which is called {@code value}
 */
public record ApplyNode(Plan input, Plan subquery, boolean asksExistence, Map<Parameter, Expr> arguments, String table)
        implements Plan {
    /** The new column. */
    public ColumnRef answer() {
        return new ColumnRef(new ColumnId(table, "value"));
    }

    @Override
    public Schema schema() {
        Schema given = subquery.schema();
        Field value = asksExistence ? new Field("", DataType.BOOLEAN) : given.field(0);
        return input.schema().concat(Schema.of(value.withName(answer().name())).inTable(table));
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input, subquery);
    }

    @Override
    public Plan withInputs(List<Plan> inputs) {
        return new ApplyNode(inputs.get(0), inputs.get(1), asksExistence, arguments, table);
    }

    @Override
    public List<Expr> expressions() {
        return List.copyOf(arguments.values());
    }

    @Override
    public Plan mapExpressions(UnaryOperator<Expr> change) {
        Map<Parameter, Expr> changed = new LinkedHashMap<>(arguments);
        changed.replaceAll((parameter, argument) -> change.apply(argument));
        return new ApplyNode(input, subquery, asksExistence, changed, table);
    }

    @Override
    public String describe() {
        return "Subquery for each row, as " + answer();
    }
}
