package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.exec.pipeline.Stage;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Expr;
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
            List<Integer> used =
                    part.columnNames().stream().map(schema::indexOf).toList();
            filterSteps.add(new FilterStep(Evaluator.of(part, schema), used));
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
        alive.keepFirst(limit - rowsGiven);
        if (alive.count() == 0) {
            return;
        }
        for (int index = 0; index < columns.length; index++) {
            output.setColumn(index, read(columns[index]));
        }
        output.setRows(alive.count());
        if (limit != ScanNode.NO_LIMIT) {
            rowsGiven += alive.count();
            rowsGivenByAll.addAndGet(alive.count());
        }
        next.push(output);
    }

    private void apply(FilterStep step) {
        for (int column : step.columns()) {
            filterInput.setColumn(column, read(column));
        }
        filterInput.setRows(alive.count());
        step.condition().select(filterInput, passed);
        passed.mapThrough(alive);
        Selection spare = alive;
        alive = passed;
        passed = spare;
    }

    /** A column with a problem gets here only with projection pushdown off, and no step uses it: nulls stand in. */
    private Values read(int column) {
        Field field = schema.field(column);
        return field.problem() == null
                ? cursor.read(column, alive)
                : JavaValues.toValues(Collections.nCopies(alive.count(), null), field.type());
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
