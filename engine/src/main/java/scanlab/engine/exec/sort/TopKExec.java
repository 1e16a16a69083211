package scanlab.engine.exec.sort;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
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
 * ORDER BY with LIMIT, in memory for a few times k rows. Once k rows have been seen, the worst of them is a bar: a row whose
 * first key is worse cannot be in the answer, and an ordinary filter drops it. Soon nearly every row is dropped so.
 */
public final class TopKExec implements Stage {
    private static final int LEAST_SPARE_ROWS = 8;
    /** Pooling sorts under a lock, so with a larger k each thread keeps to its own rows until the end. */
    private static final int MOST_POOLED_ROWS = 256;

    private final Run run;
    private final List<SortKey> keys;
    private final int count;
    private final Schema schema;
    private final Stage next;
    private final List<Collector> collectors = new CopyOnWriteArrayList<>();
    private final Best pooled;
    private volatile @Nullable Expr barOfAll;

    public TopKExec(Run run, List<SortKey> keys, int count, Schema schema, Stage next) {
        this.run = run;
        this.keys = keys;
        this.count = count;
        this.schema = schema;
        this.next = next;
        this.pooled = new Best();
    }

    @Override
    public Worker newWorker() {
        Collector collector = new Collector();
        collectors.add(collector);
        return collector;
    }

    @Override
    public void finish() {
        collectors.forEach(collector -> collector.own.moveInto(pooled));
        run.pushPieces(1, next, () -> (piece, out) -> pooled.buffer.drainSorted(count, run.batchRows(), out));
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

    /** The best rows so far, and some more that have not been weeded out yet. */
    private final class Best {
        private final Evaluator firstKey = Evaluator.of(keys.get(0).value(), schema);
        private final DataType firstKeyType =
                Binder.bind(keys.get(0).value(), schema).type();
        private SortBuffer buffer = new SortBuffer(keys, schema);
        private SortBuffer spare = new SortBuffer(keys, schema);
        private Literal worst = Literal.NULL;

        /** Weeds once there are this many rows too many, and then returns the new bar. */
        Optional<Expr> weedIfOverBy(int spareRows) {
            if (buffer.rows() < (long) count + spareRows) {
                return Optional.empty();
            }
            SortBuffer kept = spare;
            buffer.drainSorted(count, run.batchRows(), best -> {
                kept.add(best);
                worst = new Literal(firstKey.evaluate(best).get(best.rows() - 1, firstKeyType), firstKeyType);
            });
            spare = buffer;
            buffer = kept;
            return Optional.of(atLeastAsGoodAs(worst));
        }

        void moveInto(Best other) {
            buffer.drainSorted(count, run.batchRows(), other.buffer::add);
        }
    }

    /** One thread. It pools its rows after each piece, so that the bar rises with what all the threads have seen. */
    private final class Collector implements Worker {
        private final Best own = new Best();
        private final Selection passed = new Selection();
        private final Batch candidates = new Batch(schema.size());
        private Expr wanted = Literal.of(count > 0);
        private Evaluator bar = Evaluator.of(wanted, schema);

        @Override
        public Expr stillWanted() {
            return wanted;
        }

        @Override
        public void beginPiece(int piece) {
            Expr pooledBar = barOfAll;
            if (pooledBar != null) {
                setBar(pooledBar);
            }
        }

        @Override
        public void push(Batch batch) {
            bar.select(batch, passed);
            if (passed.count() > 0) {
                own.buffer.add(batch.gather(passed.rows(), passed.count(), candidates));
                own.weedIfOverBy(Math.max(count, LEAST_SPARE_ROWS)).ifPresent(this::setBar);
            }
        }

        @Override
        public void endPiece() {
            if (count <= MOST_POOLED_ROWS && own.buffer.rows() > 0) {
                synchronized (pooled) {
                    own.moveInto(pooled);
                    pooled.weedIfOverBy(count / 8).ifPresent(tighter -> barOfAll = tighter);
                }
            }
        }

        private void setBar(Expr condition) {
            if (!condition.equals(wanted)) {
                wanted = condition;
                bar = Evaluator.of(wanted, schema);
            }
        }
    }
}
