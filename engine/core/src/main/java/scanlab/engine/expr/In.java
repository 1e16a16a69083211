package scanlab.engine.expr;

import java.util.List;
import java.util.stream.Stream;

/** The same as {@code value = a OR value = b ...}: null, not false, when nothing matches and a candidate is null. */
public record In(Expr value, List<Expr> candidates) implements Expr {
    public In {
        candidates = List.copyOf(candidates);
    }

    @Override
    public List<Expr> children() {
        return Stream.concat(Stream.of(value), candidates.stream()).toList();
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new In(children.get(0), children.subList(1, children.size()));
    }

    @Override
    public String toString() {
        return SqlText.operand(value) + " IN (" + SqlText.list(candidates) + ")";
    }
}
