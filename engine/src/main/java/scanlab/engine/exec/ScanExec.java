package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Schema;
import scanlab.engine.exec.pipeline.Run;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Operator;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** Drives one scan: threads claim its pieces, and push each batch into every plan that shares it. */
final class ScanExec {
    /** A limit this small is met by the first piece or two, and a second thread would only read bytes for nothing. */
    private static final long FEW_ROWS = 10_000;

    private final Run run;
    private final Source source;
    private final List<StageChain> chains = new ArrayList<>();

    ScanExec(Run run, Source source) {
        this.run = run;
        this.source = source;
    }

    Source source() {
        return source;
    }

    void feed(StageChain chain) {
        chains.add(chain);
    }

    void run(ScanCounters counters) {
        boolean wantsFewRows = nodes().allMatch(node -> node.filter() == null && node.limit() <= FEW_ROWS);
        int threads = wantsFewRows ? 1 : run.threads();
        List<AtomicLong> rowsGiven =
                chains.stream().map(chain -> new AtomicLong()).toList();
        try (Scan scan =
                source.open(new ScanRequest(columnsNeeded(), skipUnless(), run.batchRows(), threads, counters))) {
            run.workers().run(threads, thread -> {
                ScanCursor cursor = scan.newCursor();
                ScanReader[] readers = new ScanReader[chains.size()];
                Arrays.setAll(readers, index -> new ScanReader(chains.get(index), cursor, rowsGiven.get(index)));
                pump(cursor, readers);
            });
        }
        chains.forEach(chain -> chain.first().finish());
    }

    private void pump(ScanCursor cursor, ScanReader[] readers) {
        while (any(readers, ScanReader::wantsAnotherPiece) && !run.workers().shouldStop()) {
            int piece = cursor.nextPiece();
            if (piece == ScanCursor.END) {
                return;
            }
            for (ScanReader reader : readers) {
                reader.beginPiece(piece);
            }
            while (any(readers, ScanReader::wantsMoreOfPiece) && !run.workers().shouldStop()) {
                int rows = cursor.nextBatch();
                if (rows == 0) {
                    break;
                }
                for (ScanReader reader : readers) {
                    reader.readBatch(rows);
                }
            }
            for (ScanReader reader : readers) {
                reader.endPiece();
            }
        }
    }

    private List<Integer> columnsNeeded() {
        Schema schema = source.schema();
        Set<String> names = new HashSet<>();
        for (StageChain chain : chains) {
            names.addAll(chain.scan().columns());
            Expr filter = chain.scan().filter();
            names.addAll(filter == null ? Set.of() : filter.columnNames());
        }
        return names.stream().map(schema::indexOf).distinct().sorted().toList();
    }

    /** Rows can be skipped only if none of the plans wants them. */
    private @Nullable Expr skipUnless() {
        Expr wanted = null;
        for (StageChain chain : chains) {
            Expr filter = chain.scan().skipUnless();
            if (filter == null) {
                return null;
            }
            wanted = wanted == null ? filter : new Binary(Operator.OR, wanted, filter);
        }
        return wanted == null ? null : Binder.bindCondition(wanted, source.schema());
    }

    private Stream<ScanNode> nodes() {
        return chains.stream().map(StageChain::scan);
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
