package scanlab.engine.expr.eval;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.CaseWhen;

/**
 * A short {@code CASE} over numbers, the SIMD way: every part is computed for every row, and bit masks pick the result.
 * That beats sorting rows into branches, as {@link Choice} does. Once a part fails or passes 64 bits, a
 * {@code Choice} takes over for good.
 */
final class Blend implements Evaluator {
    static final int MAX_BRANCHES = 4;

    private final List<Evaluator> conditions;
    private final List<Evaluator> results;
    private final Evaluator otherwise;
    private final Supplier<Choice> newChoice;
    private final LongValues blended = new LongValues();
    private @Nullable Choice fallback;

    Blend(CaseWhen choice, Compiler compiler) {
        conditions = choice.branches().stream()
                .map(branch -> compiler.compile(branch.condition()))
                .toList();
        results = choice.branches().stream()
                .map(branch -> compiler.compile(branch.result()))
                .toList();
        otherwise = compiler.compile(choice.otherwise());
        newChoice = () -> new Choice(choice, compiler);
    }

    @Override
    public Values evaluate(Batch batch) {
        if (fallback == null) {
            try {
                if (blendAll(batch)) {
                    return blended;
                }
            } catch (ScanlabException perhapsInARowThatTakesAnotherBranch) {
                // The fallback raises it again if it is real.
            }
            fallback = newChoice.get();
        }
        return fallback.evaluate(batch);
    }

    /** From the last branch to the first, so that the first true condition has the last word. */
    private boolean blendAll(Batch batch) {
        if (!(otherwise.evaluate(batch) instanceof LongValues last)) {
            return false;
        }
        System.arraycopy(last.longs(), 0, blended.reset(batch.rows()), 0, batch.rows());
        blended.addNullsOf(last);
        for (int branch = conditions.size() - 1; branch >= 0; branch--) {
            long[] truth = ((LongValues) conditions.get(branch).evaluate(batch)).longs();
            if (!(results.get(branch).evaluate(batch) instanceof LongValues result)) {
                return false;
            }
            blend(truth, result.longs(), blended.longs(), batch.rows());
            if (result.nulls() != null || blended.nulls() != null) {
                blendNulls(truth, result.nulls(), blended.writableNulls(), batch.rows());
            }
        }
        return true;
    }

    private static void blend(long[] truth, long[] chosen, long[] out, int rows) {
        for (int row = 0; row < rows; row++) {
            out[row] ^= (out[row] ^ chosen[row]) & -truth[row];
        }
    }

    private static void blendNulls(long[] truth, boolean @Nullable [] chosen, boolean[] out, int rows) {
        for (int row = 0; row < rows; row++) {
            out[row] = truth[row] == 0 ? out[row] : chosen != null && chosen[row];
        }
    }
}
