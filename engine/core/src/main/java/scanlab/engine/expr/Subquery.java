package scanlab.engine.expr;

import java.util.List;

/**
 * A query that stands for a value. It lives only between the parser and the binder, which makes a step of the plan of it.
 *
 * @param comparison for {@link Kind#ANY}, how the first argument is compared with each row. IN is {@code = ANY}.
 * @param arguments what it takes from the outer query's row
 */
public record Subquery(Kind kind, Operator comparison, Body body, List<Expr> arguments) implements Expr {
    /** What is asked of the query's rows. */
    public enum Kind {
        SCALAR,
        EXISTS,
        ANY
    }

    /** The query: first its syntax tree, and then its plan. It prints as it was typed. */
    public interface Body {}

    @Override
    public List<Expr> children() {
        return arguments;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Subquery(kind, comparison, body, children);
    }

    @Override
    public String toString() {
        String before = kind == Kind.ANY ? arguments.get(0) + " " + comparison.symbol() + " ANY " : "";
        return (kind == Kind.EXISTS ? "EXISTS " : before) + "(" + body + ")";
    }
}
