package scanlab.engine.expr;

import java.util.List;
import scanlab.engine.error.ScanlabException;

/** A scalar function and its arguments. */
public record Call(ScalarFunction function, List<Expr> arguments) implements Expr {
    public Call {
        arguments = List.copyOf(arguments);
        if (!function.accepts(arguments.size())) {
            throw new ScanlabException(function.sqlName() + " cannot take " + arguments.size() + " arguments.");
        }
    }

    @Override
    public List<Expr> children() {
        return arguments;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Call(function, children);
    }

    @Override
    public String toString() {
        return function.sqlName() + "(" + SqlText.list(arguments) + ")";
    }
}
