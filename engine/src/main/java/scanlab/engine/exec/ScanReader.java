package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.exec.pipeline.Stage;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.eval.Evaluator;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.ScanCursor;

/**
 * One thread's reading for one plan, with late materialisation: each part of the filter decodes its columns only for the
 * rows that passed the parts before it, and the plan's own columns are decoded only for the rows that passed them all.
 */
final class ScanReader {
    private final StageChain chain;
    private final ScanCursor cursor;
    private final Stage.Worker next;
    private final Schema schema;
    private final List<FilterStep> filterSteps = new ArrayList<>();
    private final int[] columns;
    private final long limit;
    private final AtomicLong rowsGivenByAll;
    private final Batch filterInput;
    private final Batch output;
    private Selection alive = new Selection();
    private Selection passed = new Selection();
    private long rowsGiven;
    private Expr wanted = Literal.TRUE;
    private @Nullable FilterStep wantedStep;

    private record FilterStep(Evaluator condition, List<Integer> columns) {}

    ScanReader(StageChain chain, ScanCursor cursor, AtomicLong rowsGivenByAll) {
        ScanNode node = chain.scan();
        this.chain = chain;
        this.cursor = cursor;
        this.next = chain.first().newWorker();
        this.schema = node.source().schema();
        this.columns = node.columns().stream().mapToInt(schema::indexOf).toArray();
        this.limit = node.limit();
        this.rowsGivenByAll = rowsGivenByAll;
        this.filterInput = new Batch(schema.size());
        this.output = new Batch(columns.length);
        Expr filter = node.filter();
        for (Expr part : filter == null
                ? List.<Expr>of()
                : joinNeighbours(Binder.bindCondition(filter, schema).conjuncts())) {
            filterSteps.add(stepFor(part));
        }
    }

    /** Pieces are claimed in file order, so once the claimed ones have given enough rows, no later one can matter. */
    boolean wantsAnotherPiece() {
        return rowsGivenByAll.get() < limit;
    }

    /** Another thread's rows may come after this piece, so here only this thread's own count. */
    boolean wantsMoreOfPiece() {
        return rowsGiven < limit;
    }

    void beginPiece(int piece) {

        next.beginPiece(piece);
    }

    void endPiece() {

        next.endPiece();
    }

    void readBatch(int rows) {
        chain.countScanned(rows);
        alive.selectAll(rows);
        for (int step = 0; step < filterSteps.size() && alive.count() > 0; step++) {
            apply(filterSteps.get(step));
        }
        keepStillWanted();
        alive.keepFirst(limit - rowsGiven);
        if (alive.count() == 0) {
            return;
        }
        for (int index = 0; index < columns.length; index++) {
            output.setColumn(index, cursor.read(columns[index], alive));
        }
        output.setRows(alive.count());
        if (limit != ScanNode.NO_LIMIT) {
            rowsGiven += alive.count();
            rowsGivenByAll.addAndGet(alive.count());
        }
        next.push(output);
    }

    private void keepStillWanted() {
        Expr now = next.stillWanted();
        if (!now.equals(wanted)) {
            wanted = now;
            wantedStep = stepFor(now);
        }
        if (wantedStep != null && alive.count() > 0) {
            apply(wantedStep);
        }
    }

    private FilterStep stepFor(Expr condition) {
        return new FilterStep(
                Evaluator.of(condition, schema),
                condition.columnNames().stream().map(schema::indexOf).toList());
    }

    private void apply(FilterStep step) {
        for (int column : step.columns()) {
            filterInput.setColumn(column, cursor.read(column, alive));
        }
        filterInput.setRows(alive.count());
        step.condition().select(filterInput, passed);
        passed.mapThrough(alive);
        Selection spare = alive;
        alive = passed;
        passed = spare;
    }

    /** Keeps {@code day >= a AND day < b} as one step, so that the column is decoded once. */
    private static List<Expr> joinNeighbours(List<Expr> conjuncts) {
        List<Expr> parts = new ArrayList<>();
        boolean lastIsJoined = false;
        for (Expr conjunct : conjuncts) {
            int last = parts.size() - 1;
            lastIsJoined =
                    !lastIsJoined && last >= 0 && parts.get(last).columnNames().equals(conjunct.columnNames());
            if (lastIsJoined) {
                parts.set(last, new Binary(Operator.AND, parts.get(last), conjunct));
            } else {
                parts.add(conjunct);
            }
        }
        return parts;
    }
}
