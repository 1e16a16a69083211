package scanlab.engine.exec.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.exec.pipeline.BatchSlicer;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.Projection;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.exec.pipeline.StreamingExec;
import scanlab.engine.expr.Cast;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.plan.JoinNode;

/**
 * A hash join. One input is pushed into {@link #build}, which makes a table from each key to its rows. Then the other streams
 * through {@link #probe} on all threads. With no equality to hash on, all rows have one key, and it is a nested loop. If the
 * table outgrows its budget, a {@link GraceJoin} takes over.
 */
public final class HashJoinExec {
    public static final String SEVERAL_ROWS =
            "A subquery that stands for one value gave more than one row. Add an aggregate, or ORDER BY and LIMIT 1.";

    private static final int ROWS_IN_MORSEL = 1 << 16;

    private final RunContext run;
    private final JoinLayout layout;
    private final List<KeyFilter> keyFilters = new ArrayList<>();
    private JoinTable table;
    private @Nullable GraceJoin spilled;

    public HashJoinExec(RunContext run, JoinNode join) {
        this.run = run;
        this.layout = new JoinLayout(join);
        this.table = new JoinTable(layout);
        run.claimBudget();
    }

    /** A filter for each key that is a plain column of the probe side. They are ready after {@link #finishBuild}. */
    public List<KeyFilter.OnColumn> keyFilters() {
        List<KeyFilter.OnColumn> filters = new ArrayList<>();
        for (int key = 0; key < layout.keyCount(); key++) {
            Expr value = layout.probeKeys.get(key);
            // An integer is the same long in any width.
            if (value instanceof Cast cast
                    && cast.type().equals(DataType.INT64)
                    && TypeChecker.check(cast.value(), layout.probe).type().isInteger()) {
                value = cast.value();
            }
            if (value instanceof ColumnRef column) {
                keyFilters.add(new KeyFilter(key));
                filters.add(new KeyFilter.OnColumn(keyFilters.get(keyFilters.size() - 1), column.id()));
            }
        }
        return filters;
    }

    public PhysicalOperator build() {
        return () -> {
            Projection withKeys = layout.withKeys(true);
            BatchSlicer slicer = new BatchSlicer();
            return batch -> slicer.forEachSlice(withKeys.apply(batch), this::add);
        };
    }

    private synchronized void add(Batch batch) {
        if (spilled != null) {
            spilled.addToBuild(batch);
            return;
        }
        table.add(batch);
        if (table.heldBytes() > run.threadBudget() * run.threads()) {
            spilled = new GraceJoin(run, layout, table);
            table = new JoinTable(layout);
        }
    }

    public void finishBuild() {
        table.finish();
        if (spilled == null) {
            keyFilters.forEach(filter -> filter.fill(table.keys(), layout.keyCount()));
        }
    }

    public PhysicalOperator probe(PhysicalOperator next) {
        return new StreamingExec(
                out -> {
                    Projection withKeys = layout.withKeys(false);
                    if (spilled != null) {
                        return withKeys.into(spilled.newProbeWriter());
                    }
                    Prober prober = new Prober(layout, table, run.batchRows(), out);
                    boolean[] hasMatch = new boolean[Batch.MAX_ROWS];
                    return withKeys.into(batch -> {
                        Arrays.fill(hasMatch, 0, batch.rows(), false);
                        prober.probe(batch, hasMatch);
                        prober.finishProbeRows(batch, hasMatch);
                    });
                },
                wanted -> Literal.TRUE,
                next);
    }

    /** Gives what had to wait for the end of the probe side, and lets go of the table. */
    public void finishProbe(PhysicalOperator next) {
        JoinTable built = table;
        table = new JoinTable(layout);
        if (spilled != null) {
            spilled.join(next);
        } else if (layout.givesAnyAlone(true)) {
            run.pushMorsels(
                    (built.rows() + ROWS_IN_MORSEL - 1) / ROWS_IN_MORSEL,
                    next,
                    () -> (morsel, out) -> new Prober(layout, built, run.batchRows(), out)
                            .finishBuildRows(
                                    morsel * ROWS_IN_MORSEL, Math.min(built.rows(), (morsel + 1) * ROWS_IN_MORSEL)));
        }
    }
}
