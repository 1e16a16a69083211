package scanlab.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.TypeChecker;

/**
 * A join's condition taken apart: the equalities that a hash table can answer, and the rest.
 *
 * @param left each equal to the key of {@code right} at its position, and converted to the same type
 */
public record JoinKeys(List<Expr> left, List<Expr> right, Expr others) {
    public static JoinKeys of(Expr condition, Schema left, Schema right) {
        List<Binary> equalities = new ArrayList<>();
        List<Expr> others = new ArrayList<>();
        for (Expr part :
                TypeChecker.checkCondition(condition, left.concat(right)).terms(Operator.AND)) {
            Optional<Binary> equality = part instanceof Binary test && test.operator() == Operator.EQUAL
                    ? Stream.of(test, test.mirrored())
                            .filter(way -> isOver(way.left(), left) && isOver(way.right(), right))
                            .findFirst()
                    : Optional.empty();
            equality.ifPresentOrElse(equalities::add, () -> others.add(part));
        }
        return new JoinKeys(
                equalities.stream().map(Binary::left).toList(),
                equalities.stream().map(Binary::right).toList(),
                Binary.allOf(others));
    }

    private static boolean isOver(Expr value, Schema side) {
        return !value.columns().isEmpty() && side.ids().containsAll(value.columns());
    }
}
