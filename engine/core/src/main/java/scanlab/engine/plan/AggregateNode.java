package scanlab.engine.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.TypeChecker;

/**
 * Gives the keys, then the aggregates, of each group, in no promised order. With no keys there is exactly one row, even
 * for no input; with no aggregates this is DISTINCT.
 *
 * @param aggregates each an {@code AggregateCall}, perhaps under an {@code Alias}
 */
public record AggregateNode(Plan input, List<Expr> keys, List<Expr> aggregates) implements UnaryNode {
    public AggregateNode {
        keys = List.copyOf(keys);
        aggregates = List.copyOf(aggregates);
    }

    @Override
    public Schema schema() {
        Schema from = input.schema();
        return new Schema(
                Stream.concat(
                                keys.stream().map(key -> TypeChecker.fieldOf(key, from)),
                                aggregates.stream()
                                        .map(call -> new Field(
                                                call.name(),
                                                TypeChecker.checkAggregate(call, from)
                                                        .type())))
                        .toList(),
                from.zone());
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new AggregateNode(newInput, keys, aggregates);
    }

    @Override
    public String describe() {
        if (aggregates.isEmpty()) {
            return "Distinct " + keys;
        }
        return "Aggregate " + aggregates + (keys.isEmpty() ? "" : " by " + keys);
    }

    @Override
    public List<Expr> expressions() {
        return Stream.concat(keys.stream(), aggregates.stream()).toList();
    }

    @Override
    public Plan mapExpressions(UnaryOperator<Expr> change) {
        return new AggregateNode(
                input, ProjectNode.keepingNames(keys, change), ProjectNode.keepingNames(aggregates, change));
    }
}
