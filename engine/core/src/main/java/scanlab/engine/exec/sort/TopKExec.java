package scanlab.engine.exec.sort;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.exec.pipeline.BatchSlicer;
import scanlab.engine.exec.pipeline.LimitExec;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.PhysicalOperator.PipelineBreaker;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.IsNull;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.SortKey;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.eval.Evaluator;

/**
 * ORDER BY with LIMIT, in memory for a few times k rows. Once k rows have been seen, the worst of them is a bar: a row whose
 * first key is worse cannot be in the answer, and an ordinary filter drops it. Soon nearly every row is dropped so.
 * Where k rows are too long to hold, those that pass go on to a full sort, which can spill.
 */
public final class TopKExec implements PipelineBreaker {
    private static final int LEAST_SPARE_ROWS = 8;
    /** Pooling sorts under a lock, so with a larger k each thread keeps to its own rows until the end. */
    private static final int MOST_POOLED_ROWS = 256;

    private static final long LEAST_HELD_BYTES = 1 << 20;
    private static final long MOST_HELD_BYTES = 256 << 20;

    private final RunContext run;
    private final List<SortKey> keys;
    private final int count;
    private final Schema schema;

    private final List<Collector> collectors = new CopyOnWriteArrayList<>();
    private final Best pooled;

    private @Nullable SortExec fullSort;
    private volatile @Nullable Expr barOfAll;

    public TopKExec(RunContext run, List<SortKey> keys, int count, Schema schema) {
        this.run = run;
        this.keys = keys;
        this.count = count;
        this.schema = schema;

        this.pooled = new Best();
    }

    @Override
    public Worker newWorker() {
        Collector collector = new Collector();
        collectors.add(collector);
        return collector;
    }

    @Override
    public void pushResult(PhysicalOperator next) {
        collectors.forEach(collector -> collector.own.moveInto(pooled));
        if (fullSort != null) {
            pooled.handToFullSort();
            collectors.clear();
            fullSort().pushResult(new LimitExec(run, 0, count, schema, next));
            return;
        }
        run.pushMorsels(1, next, () -> (morsel, out) -> pooled.buffer.drainSorted(count, run.batchRows(), out));
    }

    /** It claims memory, so it is made only on need. */
    private synchronized SortExec fullSort() {
        if (fullSort == null) {
            fullSort = new SortExec(run, keys, schema);
        }
        return fullSort;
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
                TypeChecker.check(keys.get(0).value(), schema).type();
        private SortBuffer buffer = new SortBuffer(keys, schema);
        private SortBuffer spare = new SortBuffer(keys, schema);
        private Literal worst = Literal.NULL;
        private @Nullable Worker sorter;

        /** Adds rows within the budget, and returns the new bar if there is one. */
        Optional<Expr> add(Batch rows) {
            buffer.add(rows);
            // Two buffers, whose arrays may be twice as long as their rows, then take half of a thread's budget.
            long mostBytes = Math.max(LEAST_HELD_BYTES, Math.min(MOST_HELD_BYTES, run.threadBudget() / 8));
            if (buffer.usedBytes() <= mostBytes) {
                return Optional.empty();
            }
            Optional<Expr> bar = weedIfOverBy(0);
            if (buffer.usedBytes() > mostBytes * 3 / 4) {
                handToFullSort();
            }
            return bar;
        }

        void handToFullSort() {
            if (sorter == null) {
                sorter = fullSort().newWorker();
            }
            buffer.drainSorted(count, run.batchRows(), sorter::push);
        }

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
            buffer.drainSorted(count, run.batchRows(), other::add);
        }
    }

    /** One thread. It pools its rows after each morsel, so that the bar rises with what all the threads have seen. */
    private final class Collector implements Worker {
        private final Best own = new Best();
        private final Selection passed = new Selection();
        private final Batch candidates = new Batch(schema.size());
        private final BatchSlicer slicer = new BatchSlicer();
        private Expr wanted = Literal.of(count > 0);
        private Evaluator bar = Evaluator.of(wanted, schema);

        @Override
        public Expr stillWanted() {
            return wanted;
        }

        @Override
        public void beginMorsel(int morsel) {
            Expr pooledBar = barOfAll;
            if (pooledBar != null) {
                setBar(pooledBar);
            }
        }

        @Override
        public void push(Batch batch) {
            bar.select(batch, passed);
            if (passed.count() > 0) {
                slicer.forEachSlice(batch.gather(passed.rows(), passed.count(), candidates), this::add);
            }
        }

        private void add(Batch slice) {
            own.add(slice).ifPresent(this::setBar);
            own.weedIfOverBy(Math.max(count, LEAST_SPARE_ROWS)).ifPresent(this::setBar);
        }

        @Override
        public void endMorsel() {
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
