package scanlab.engine.exec.hash;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.TextDictionary;
import scanlab.engine.column.TextValues;

/** A text column as a key. A dictionary code is turned back into text only in the first batch that has it. */
final class TextKeys implements KeyIndex {
    private final int column;
    private final TextDictionary distinct = new TextDictionary();
    private final IdCache cache = new IdCache();
    private final CodedValues missedCodes = new CodedValues();
    private final TextValues missedText = new TextValues();
    private @Nullable TextValues cachedDictionary;

    TextKeys(int column) {
        this.column = column;
    }

    @Override
    public void assign(Batch batch, int[] ids) {
        if (!(batch.column(column) instanceof CodedValues coded)) {
            distinct.assign((TextValues) batch.column(column), ids);
            return;
        }
        if (coded.dictionary() != cachedDictionary) {
            cachedDictionary = coded.dictionary();
            cache.reset(cachedDictionary.size());
        }
        cache.assign(coded.codes(), batch.rows(), ids, (rows, missedIds) -> {
            CodedValues missed = coded.gather(rows.rows(), rows.count(), missedCodes);
            distinct.assign(TextValues.plain(missed, missedText), missedIds);
        });
    }

    @Override
    public Probe newProbe() {
        long[] pairs = new long[2 * Batch.MAX_ROWS];
        TextValues decoded = new TextValues();
        return (batch, ids) -> distinct.find(TextValues.plain(batch.column(column), decoded), pairs, ids);
    }

    @Override
    public void read(int[] ids, int count, Batch into) {
        into.setColumn(column, distinct.entries().gather(ids, count, into.column(column)));
    }

    @Override
    public int size() {
        return distinct.size();
    }

    @Override
    public long usedBytes() {
        return distinct.usedBytes();
    }
}
