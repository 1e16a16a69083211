package scanlab.engine.expr;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The result of the first branch whose condition is true. A result is computed only for the rows that take it. */
public record CaseWhen(List<Branch> branches, Expr otherwise) implements Expr {
    /** {@code WHEN condition THEN result}. */
    public record Branch(Expr condition, Expr result) {}

    public CaseWhen {
        branches = List.copyOf(branches);
    }

    /** All that it can give: each branch's result, then {@code otherwise}. */
    public List<Expr> outcomes() {
        return Stream.concat(branches.stream().map(Branch::result), Stream.of(otherwise))
                .toList();
    }

    @Override
    public List<Expr> children() {
        return Stream.concat(
                        branches.stream().flatMap(branch -> Stream.of(branch.condition(), branch.result())),
                        Stream.of(otherwise))
                .toList();
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        List<Branch> changed = IntStream.range(0, branches.size())
                .mapToObj(index -> new Branch(children.get(2 * index), children.get(2 * index + 1)))
                .toList();
        return new CaseWhen(changed, children.get(children.size() - 1));
    }

    @Override
    public String toString() {
        return branches.stream()
                .map(branch -> "WHEN " + branch.condition() + " THEN " + branch.result())
                .collect(Collectors.joining(" ", "CASE ", " ELSE " + otherwise + " END"));
    }
}
