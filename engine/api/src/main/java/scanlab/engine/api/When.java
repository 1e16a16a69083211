package scanlab.engine.api;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.expr.CaseWhen;
import scanlab.engine.expr.Expr;

/** A CASE under construction, whose last condition waits for its result. */
public final class When {
    private final List<CaseWhen.Branch> earlier;
    private final Expr condition;

    When(List<CaseWhen.Branch> earlier, Expr condition) {
        this.earlier = earlier;
        this.condition = condition;
    }

    /** Gives the result for the last condition: an expression or a Java value. */
    public Then then(@Nullable Object result) {
        return new Then(Stream.concat(earlier.stream(), Stream.of(new CaseWhen.Branch(condition, Expr.of(result))))
                .toList());
    }

    /** A CASE that can take another condition, or end. */
    public static final class Then {
        private final List<CaseWhen.Branch> branches;

        private Then(List<CaseWhen.Branch> branches) {
            this.branches = branches;
        }

        /** Adds a condition, which is tried if none before it is true. */
        public When when(Expr condition) {
            return new When(branches, condition);
        }

        /** Ends the CASE with the result for all other rows. */
        public Expr otherwise(@Nullable Object result) {
            return new CaseWhen(branches, Expr.of(result));
        }
    }
}
