package scanlab.engine.exec.sort;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.exec.pipeline.Run;
import scanlab.engine.exec.pipeline.Stage;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.IsNull;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.SortKey;
import scanlab.engine.expr.eval.Evaluator;

/**
 * ORDER BY with LIMIT, in memory for a few times k rows. Once a thread has k rows, the worst of them is a bar: a row whose
 * first key is worse cannot be in the answer, and an ordinary filter drops it. Soon nearly every row is dropped so.
 */
public final class TopKExec implements Stage {
    private static final int LEAST_SPARE_ROWS = 8;

    private final Run run;
    private final List<SortKey> keys;
    private final int count;
    private final Schema schema;
    private final Stage next;
    private final List<Best> bests = new CopyOnWriteArrayList<>();

    public TopKExec(Run run, List<SortKey> keys, int count, Schema schema, Stage next) {
        this.run = run;
        this.keys = keys;
        this.count = count;
        this.schema = schema;
        this.next = next;
    }

    @Override
    public Worker newWorker() {
        Best best = new Best();
        bests.add(best);
        return best;
    }

    @Override
    public void finish() {
        SortBuffer all = new SortBuffer(keys, schema);
        bests.forEach(best -> best.buffer.drainSorted(count, run.batchRows(), all::add));
        run.pushPieces(1, next, () -> (piece, out) -> all.drainSorted(count, run.batchRows(), out));
        next.finish();
    }

    /** The condition that a row must meet to beat, or perhaps tie with, a row whose first key is {@code worst}. */
    private Expr atLeastAsGoodAs(Literal worst) {
        SortKey first = keys.get(0);
        Expr isNull = new IsNull(first.value());
        if (worst.value() == null) {
            return first.nullsFirst() ? isNull : Literal.TRUE;
        }
        // With no second key to break it, a tie is no gain.
        Operator better = keys.size() == 1 ? Operator.LESS : Operator.LESS_OR_EQUAL;
        Expr test = new Binary(first.descending() ? better.mirrored() : better, first.value(), worst);
        return first.nullsFirst() ? new Binary(Operator.OR, isNull, test) : test;
    }

    private final class Best implements Worker {
        private final Evaluator firstKey = Evaluator.of(keys.get(0).value(), schema);
        private final DataType firstKeyType =
                Binder.bind(keys.get(0).value(), schema).type();
        private final Selection passed = new Selection();
        private final Batch candidates = new Batch(schema.size());
        private SortBuffer buffer = new SortBuffer(keys, schema);
        private SortBuffer spare = new SortBuffer(keys, schema);
        private Literal worst = Literal.NULL;
        private Expr wanted = Literal.of(count > 0);
        private Evaluator bar = Evaluator.of(wanted, schema);

        @Override
        public Expr stillWanted() {
            return wanted;
        }

        @Override
        public void push(Batch batch) {
            bar.select(batch, passed);
            if (passed.count() > 0) {
                buffer.add(batch.gather(passed.rows(), passed.count(), candidates));
            }
            if (buffer.rows() >= count + Math.max(count, LEAST_SPARE_ROWS)) {
                keepOnlyTheBest();
            }
        }

        private void keepOnlyTheBest() {
            SortBuffer kept = spare;
            buffer.drainSorted(count, run.batchRows(), best -> {
                kept.add(best);
                worst = new Literal(firstKey.evaluate(best).get(best.rows() - 1, firstKeyType), firstKeyType);
            });
            spare = buffer;
            buffer = kept;
            Expr tighter = atLeastAsGoodAs(worst);
            if (!tighter.equals(wanted)) {
                wanted = tighter;
                bar = Evaluator.of(wanted, schema);
            }
        }
    }
}
