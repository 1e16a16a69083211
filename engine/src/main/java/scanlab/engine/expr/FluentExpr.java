package scanlab.engine.expr;

/**
 * The methods that chain expressions together, as in {@code col("qty").times(col("price")).sum()}. Where one takes an
 * {@code Object}, that is another expression or a plain Java value.
 */
public sealed interface FluentExpr permits Expr {
    Expr self();

    default Expr as(String name) {
        return new Alias(self() instanceof Alias alias ? alias.value() : self(), name);
    }
}
