package scanlab.engine.exec.sort;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.ValuesBuilder;
import scanlab.engine.exec.spill.BatchCodec;
import scanlab.engine.expr.SortKey;
import scanlab.engine.machine.Workers;

/**
 * Merges sorted runs with a tournament: each node of a binary tree remembers the run that lost there, so after the winner
 * gives up a row, only the matches on its own path to the root are played again.
 */
final class RunMerger {
    private final List<ValuesBuilder> output;
    private final Cursor[] cursors;
    /** The first eight key bytes of each run's current row. Most matches look no further. */
    private final long[] words;

    private final int[] losers;
    private long rowsLeft;

    RunMerger(List<SortedRun> runs, List<SortKey> keys, Schema schema) {
        output = schema.types().stream().map(ValuesBuilder::new).toList();
        cursors = runs.stream()
                .map(run -> new Cursor(run, new KeyEncoder(keys, schema), schema.size()))
                .toArray(Cursor[]::new);
        words = Arrays.stream(cursors).mapToLong(Cursor::loadNextBatch).toArray();
        losers = new int[cursors.length];
        rowsLeft = runs.stream().mapToLong(SortedRun::rows).sum();
    }

    void merge(int batchRows, Workers workers, Consumer<Batch> out) {
        int winner = rowsLeft == 0 ? 0 : playBelow(1);
        while (rowsLeft > 0 && !workers.shouldStop()) {
            int rows = (int) Math.min(batchRows, rowsLeft);
            rowsLeft -= rows;
            output.forEach(column -> column.reset(rows));
            for (int row = 0; row < rows; row++) {
                words[winner] = cursors[winner].giveRowTo(row);
                winner = replay(winner);
            }
            for (Cursor cursor : cursors) {
                cursor.copyGivenRows();
            }
            out.accept(Batch.of(rows, output.stream().map(ValuesBuilder::values).toList()));
        }
    }

    /** The first round. Nodes are numbered as in a heap, and run i is the leaf {@code cursors.length + i}. */
    private int playBelow(int node) {
        if (node >= cursors.length) {
            return node - cursors.length;
        }
        int left = playBelow(2 * node);
        int right = playBelow(2 * node + 1);
        boolean leftWins = beats(left, right) == 1;
        losers[node] = leftWins ? right : left;
        return leftWins ? left : right;
    }

    private int replay(int run) {
        int winner = run;
        for (int node = (cursors.length + run) >> 1; node > 0; node >>= 1) {
            // Swaps by a mask, because who wins cannot be predicted.
            int swap = (losers[node] ^ winner) & -beats(losers[node], winner);
            losers[node] ^= swap;
            winner ^= swap;
        }
        return winner;
    }

    /** 1 if the first run's row comes before the second's, else 0. */
    private int beats(int run, int other) {
        if (words[run] != words[other]) {
            return LongValues.isLess(words[run], words[other]);
        }
        return cursors[run].isBefore(cursors[other]) ? 1 : 0;
    }

    /** Where the merge is in one run. Rows are not copied one by one: it notes where each goes, and copies by column. */
    private final class Cursor {
        private final SortedRun run;
        private final KeyEncoder encoder;
        private final BatchCodec codec;
        private final int[] givenRows = new int[Batch.MAX_ROWS];
        private final int[] targets = new int[Batch.MAX_ROWS];
        private Batch batch;
        private TextValues keys = new TextValues();
        private int position;
        private int given;
        private boolean ended;

        Cursor(SortedRun run, KeyEncoder encoder, int columnCount) {
            this.run = run;
            this.encoder = encoder;
            this.codec = new BatchCodec();
            this.batch = new Batch(columnCount);
        }

        /** Returns the next row's first word. */
        long giveRowTo(int target) {
            givenRows[given] = position++;
            targets[given++] = target;
            if (position < batch.rows()) {
                return KeyEncoder.wordOf(keys, position, 0);
            }
            copyGivenRows();
            return loadNextBatch();
        }

        void copyGivenRows() {
            for (int column = 0; given > 0 && column < output.size(); column++) {
                output.get(column).put(batch.column(column), givenRows, targets, given);
            }
            given = 0;
        }

        long loadNextBatch() {
            Batch next = run.take(codec, batch);
            if (next == null) {
                ended = true;
                return Long.MAX_VALUE;
            }
            batch = next;
            keys = encoder.encode(next);
            position = 0;
            return KeyEncoder.wordOf(keys, 0, 0);
        }

        /** For two cursors whose first words are equal. */
        boolean isBefore(Cursor other) {
            if (ended || other.ended) {
                return !ended;
            }
            return keys.length(position) > Long.BYTES && keys.compare(position, other.keys, other.position) < 0;
        }
    }
}
