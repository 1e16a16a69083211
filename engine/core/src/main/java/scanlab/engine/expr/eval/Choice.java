package scanlab.engine.expr.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.ValuesBuilder;
import scanlab.engine.expr.CaseWhen;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;

/** {@code CASE}. Each condition sees only the rows that no earlier one took, and each result only the rows it is for. */
final class Choice implements Evaluator {
    private final List<Subset> conditions;
    private final List<Subset> results;
    /** Where every result is a literal, they are a small dictionary, and a row needs only its branch's number. */
    private final @Nullable Values constants;

    private final Selection undecided = new Selection();
    private final Selection taken = new Selection();
    private final ValuesBuilder merged;
    private final CodedValues coded = new CodedValues();
    private @Nullable Values gathered;
    private int[] branchOfRow = new int[0];

    Choice(CaseWhen choice, Compiler compiler) {
        List<Expr> outcomes = choice.outcomes();
        DataType type = compiler.typeOf(choice.otherwise());
        conditions = choice.branches().stream()
                .map(branch -> compiler.subset(branch.condition()))
                .toList();
        results = outcomes.stream().map(compiler::subset).toList();
        merged = new ValuesBuilder(type);
        List<@Nullable Object> literals = new ArrayList<>();
        for (Expr outcome : outcomes) {
            if (outcome instanceof Literal literal) {
                literals.add(literal.value());
            }
        }
        constants = literals.size() == outcomes.size() ? JavaValues.toValues(literals, type) : null;
    }

    @Override
    public Values evaluate(Batch batch) {
        int otherwise = conditions.size();
        if (branchOfRow.length < batch.rows()) {
            branchOfRow = new int[Values.capacityFor(batch.rows())];
        }
        Arrays.fill(branchOfRow, 0, batch.rows(), otherwise);
        undecided.selectAll(batch.rows());
        merged.reset(batch.rows());
        for (int branch = 0; branch < otherwise && undecided.count() > 0; branch++) {
            conditions.get(branch).select(batch, undecided, taken);
            int[] rows = taken.rows();
            for (int i = 0; i < taken.count(); i++) {
                branchOfRow[rows[i]] = branch;
            }
            if (constants == null) {
                computeResult(branch, batch, taken);
            }
            if (constants == null || branch + 1 < otherwise) {
                dropDecidedRows(otherwise);
            }
        }
        if (constants == null) {
            computeResult(otherwise, batch, undecided);
            return merged.values();
        }
        if (constants instanceof TextValues dictionary) {
            System.arraycopy(branchOfRow, 0, coded.reset(dictionary, batch.rows()), 0, batch.rows());
            return coded;
        }
        gathered = constants.gather(branchOfRow, batch.rows(), gathered);
        return gathered;
    }

    private void computeResult(int branch, Batch batch, Selection rows) {
        if (rows.count() > 0) {
            merged.scatter(results.get(branch).evaluate(batch, rows), rows);
        }
    }

    private void dropDecidedRows(int otherwise) {
        int[] from = undecided.rows();
        int[] to = undecided.begin(undecided.count());
        int count = 0;
        for (int i = 0; i < undecided.count(); i++) {
            int row = from[i];
            to[count] = row;
            count += ~(branchOfRow[row] - otherwise) >>> 31;
        }
        undecided.finish(count);
    }
}
