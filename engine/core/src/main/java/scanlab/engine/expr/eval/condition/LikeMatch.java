package scanlab.engine.expr.eval.condition;

import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.expr.eval.Evaluator;

/** {@code LIKE}. The pattern is nearly always a constant, which comes as a dictionary of one and is compiled once. */
public final class LikeMatch implements Evaluator {
    private final Evaluator input;
    private final Evaluator patterns;
    private final TextValues decoded = new TextValues();
    private final TextValues decodedPatterns = new TextValues();
    private final LongValues result = new LongValues();
    private String patternText = "";
    private LikePattern pattern = new LikePattern("");

    public LikeMatch(Evaluator input, Evaluator patterns) {
        this.input = input;
        this.patterns = patterns;
    }

    @Override
    public Values evaluate(Batch batch) {
        TextValues text = TextValues.plain(input.evaluate(batch), decoded);
        Values given = patterns.evaluate(batch);
        TextValues perRow = null;
        if (given instanceof CodedValues coded && coded.dictionary().size() == 1) {
            usePattern(coded.dictionary().string(0));
        } else {
            perRow = TextValues.plain(given, decodedPatterns);
        }
        long[] truth = result.reset(text.size());
        for (int row = 0; row < text.size(); row++) {
            if (perRow != null) {
                usePattern(perRow.string(row));
            }
            truth[row] = pattern.matches(text.bytes(), text.starts()[row], text.ends()[row]) ? 1 : 0;
        }
        result.addNullsOf(text);
        result.addNullsOf(given);
        return result;
    }

    private void usePattern(String text) {
        if (!text.equals(patternText)) {
            patternText = text;
            pattern = new LikePattern(text);
        }
    }
}
