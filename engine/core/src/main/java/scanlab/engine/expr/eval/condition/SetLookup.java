package scanlab.engine.expr.eval.condition;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.HashTable;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextDictionary;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.eval.Evaluator;

/** {@code IN} over a list of constants. */
public final class SetLookup implements Evaluator {
    /** Up to this many numbers, a pass over the batch for each is quicker than a hash look-up for each row. */
    private static final int FEW = 6;

    private final Evaluator input;
    private final boolean listHasNull;
    private final boolean listFitsLongs;
    private final HashTable numbers = new HashTable();
    private final TextDictionary texts = new TextDictionary();
    private final LongValues ordered = new LongValues();
    private final TextValues decoded = new TextValues();
    private final LongValues result = new LongValues();
    private int[] ids;
    private long[] pairs = new long[0];

    public SetLookup(Evaluator input, DataType type, List<Expr> literals) {
        this.input = input;
        List<Object> constants = literals.stream()
                .map(literal -> ((Literal) literal).value())
                .filter(Objects::nonNull)
                .toList();
        listHasNull = constants.size() < literals.size();
        ids = new int[constants.size()];
        Values candidates = comparable(JavaValues.toValues(constants, type));
        if (candidates instanceof TextValues text) {
            texts.assign(text, ids);
        } else {
            for (int row = 0; row < candidates.size(); row++) {
                numbers.assign(WideValues.low(candidates, row), secondKey(candidates, row));
            }
        }
        listFitsLongs = candidates instanceof LongValues;
    }

    @Override
    public Values evaluate(Batch batch) {
        Values values = comparable(input.evaluate(batch));
        long[] truth = result.reset(batch.rows());
        if (values instanceof LongValues longs && listFitsLongs) {
            findNumbers(longs.longs(), truth, batch.rows());
        } else if (values instanceof LongValues || values instanceof WideValues) {
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = ~(long) numbers.find(WideValues.low(values, row), secondKey(values, row)) >>> 63;
            }
        } else {
            if (pairs.length < 2 * batch.rows()) {
                ids = new int[Values.capacityFor(batch.rows())];
                pairs = new long[2 * ids.length];
            }
            texts.find(TextValues.plain(values, decoded), pairs, ids);
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = ~(long) ids[row] >>> 63;
            }
        }
        for (int row = 0; listHasNull && row < batch.rows(); row++) {
            if (truth[row] == 0) {
                result.setNull(row);
            }
        }
        result.addNullsOf(values);
        return result;
    }

    private void findNumbers(long[] longs, long[] truth, int rows) {
        if (numbers.size() > FEW) {
            for (int row = 0; row < rows; row++) {
                truth[row] = ~(long) numbers.find(longs[row], 0) >>> 63;
            }
            return;
        }
        Arrays.fill(truth, 0, rows, 0);
        for (int id = 0; id < numbers.size(); id++) {
            long candidate = numbers.first(id);
            for (int row = 0; row < rows; row++) {
                long difference = longs[row] ^ candidate;
                truth[row] |= ~(difference | -difference) >>> 63;
            }
        }
    }

    /** 0 for a number that fits a long, whichever form its batch has. */
    private static long secondKey(Values values, int row) {
        return WideValues.high(values, row) ^ (WideValues.low(values, row) >> 63);
    }

    private Values comparable(Values values) {
        return values instanceof DoubleValues doubles ? doubles.toOrderedLongs(ordered) : values;
    }
}
