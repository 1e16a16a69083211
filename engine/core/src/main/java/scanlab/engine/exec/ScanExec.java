package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;
import scanlab.engine.exec.join.KeyFilter;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** The start of a pipeline: threads claim the morsels of a source, and push each batch into every plan that shares it. */
final class ScanExec implements Runnable {
    /** A limit this small is met by the first morsel or two, and a second thread would only read bytes for nothing. */
    private static final long FEW_ROWS = 10_000;

    private final RunContext run;
    private final Source source;
    private final ScanCounters counters;
    private final List<Reading> readings = new ArrayList<>();

    /** What one plan wants of the source, where it goes, and how many rows all threads have looked at and given. */
    record Reading(
            ScanNode node,
            List<KeyFilter.OnColumn> keyFilters,
            PhysicalOperator next,
            LongAdder rowsScanned,
            AtomicLong rowsGiven) {}

    ScanExec(RunContext run, Source source, ScanCounters counters) {
        this.run = run;
        this.source = source;
        this.counters = counters;
    }

    Source source() {
        return source;
    }

    /** Returns the count of the rows that are looked at for it. */
    LongSupplier addConsumer(ScanNode node, List<KeyFilter.OnColumn> keyFilters, PhysicalOperator next) {
        node.schema().fields().forEach(Field::requireReadable);
        Reading reading = new Reading(
                node,
                node.limit() == ScanNode.NO_LIMIT ? keyFilters : List.of(),
                next,
                new LongAdder(),
                new AtomicLong());
        readings.add(reading);
        return reading.rowsScanned()::sum;
    }

    @Override
    public void run() {
        boolean wantsFewRows = nodes().stream().allMatch(node -> node.filter() == null && node.limit() <= FEW_ROWS);
        int threads = wantsFewRows ? 1 : run.threads();
        try (Scan scan =
                source.open(new ScanRequest(columnsNeeded(), skipUnless(), run.batchRows(), threads, counters))) {
            run.workers().run(threads, thread -> {
                ScanCursor cursor = scan.newCursor();
                pump(
                        cursor,
                        readings.stream()
                                .map(reading -> new ScanReader(reading, cursor))
                                .toArray(ScanReader[]::new));
            });
        }
    }

    private void pump(ScanCursor cursor, ScanReader[] readers) {
        while (any(readers, ScanReader::wantsAnotherMorsel) && !run.workers().shouldStop()) {
            int morsel = cursor.nextMorsel();
            if (morsel == ScanCursor.END) {
                return;
            }
            for (ScanReader reader : readers) {
                reader.beginMorsel(morsel);
            }
            while (any(readers, ScanReader::wantsMoreOfMorsel) && !run.workers().shouldStop()) {
                int rows = cursor.nextBatch();
                if (rows == 0) {
                    break;
                }
                for (ScanReader reader : readers) {
                    reader.readBatch(rows);
                }
            }
            for (ScanReader reader : readers) {
                reader.endMorsel();
            }
        }
    }

    private List<Integer> columnsNeeded() {
        Set<Integer> columns = new TreeSet<>();
        for (ScanNode node : nodes()) {
            node.columns().forEach(name -> columns.add(source.schema().indexOf(name)));
            if (node.filter() != null) {
                node.filter()
                        .columns()
                        .forEach(id -> columns.add(source.schema().indexOf(id)));
            }
        }
        return List.copyOf(columns);
    }

    /** Rows can be skipped only if none of the plans wants them. */
    private @Nullable Expr skipUnless() {
        Expr wanted = null;
        for (Reading reading : readings) {
            Expr filter = reading.node().skipUnless();
            for (KeyFilter.OnColumn keys : reading.keyFilters()) {
                filter = Binary.both(filter, keys.filter().range(source.schema().field(keys.column())));
            }
            if (filter == null) {
                return null;
            }
            wanted = wanted == null ? filter : new Binary(Operator.OR, wanted, filter);
        }
        return wanted == null ? null : TypeChecker.checkCondition(wanted, source.schema());
    }

    private List<ScanNode> nodes() {
        return readings.stream().map(Reading::node).toList();
    }

    private static boolean any(ScanReader[] readers, Predicate<ScanReader> test) {
        for (ScanReader reader : readers) {
            if (test.test(reader)) {
                return true;
            }
        }
        return false;
    }
}
