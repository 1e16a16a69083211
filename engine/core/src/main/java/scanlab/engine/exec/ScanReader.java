package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.eval.Evaluator;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.ScanCursor;

/**
 * One thread's reading for one plan, with late materialisation: each part of the filter decodes its columns only for the
 * rows that passed the parts before it, and the plan's own columns are decoded only for the rows that passed them all.
 */
final class ScanReader {
    private final ScanExec.Reading reading;
    private final ScanCursor cursor;
    private final PhysicalOperator.Worker next;
    private final Schema schema;
    private final List<FilterStep> filterSteps = new ArrayList<>();
    private final KeyFilters keyFilters;
    private final int[] columns;
    private final long limit;

    private final Batch filterInput;
    private final Batch output;
    private Selection alive = new Selection();
    private Selection passed = new Selection();
    private long rowsGiven;
    private Expr wanted = Literal.TRUE;
    private @Nullable FilterStep wantedStep;

    private record FilterStep(Evaluator condition, List<Integer> columns) {}

    ScanReader(ScanExec.Reading reading, ScanCursor cursor) {
        ScanNode node = reading.node();
        this.reading = reading;
        this.cursor = cursor;
        this.next = reading.next().newWorker();
        this.schema = node.source().schema();
        this.columns = node.columns().stream().mapToInt(schema::indexOf).toArray();
        this.limit = node.limit();
        this.keyFilters = new KeyFilters(reading.keyFilters(), schema, cursor);

        this.filterInput = new Batch(schema.size());
        this.output = new Batch(columns.length);
        Expr filter = node.filter();
        for (Expr part : filter == null
                ? List.<Expr>of()
                : joinNeighbours(TypeChecker.checkCondition(filter, schema).conjuncts())) {
            filterSteps.add(stepFor(part));
        }
    }

    /** Morsels are claimed in file order, so once the claimed ones have given enough rows, no later one can matter. */
    boolean wantsAnotherMorsel() {
        return reading.rowsGiven().get() < limit;
    }

    /** Another thread's rows may come after this morsel, so here only this thread's own count. */
    boolean wantsMoreOfMorsel() {
        return rowsGiven < limit;
    }

    void beginMorsel(int morsel) {

        keyFilters.beginMorsel();
        next.beginMorsel(morsel);
    }

    void endMorsel() {

        next.endMorsel();
    }

    void readBatch(int rows) {
        reading.rowsScanned().add(rows);
        alive.selectAll(rows);
        keyFilters.apply(alive, true);
        for (int step = 0; step < filterSteps.size() && alive.count() > 0; step++) {
            apply(filterSteps.get(step));
        }
        keyFilters.apply(alive, false);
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
            reading.rowsGiven().addAndGet(alive.count());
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
                condition.columns().stream().map(schema::indexOf).toList());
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
                    !lastIsJoined && last >= 0 && parts.get(last).columns().equals(conjunct.columns());
            if (lastIsJoined) {
                parts.set(last, new Binary(Operator.AND, parts.get(last), conjunct));
            } else {
                parts.add(conjunct);
            }
        }
        return parts;
    }
}
