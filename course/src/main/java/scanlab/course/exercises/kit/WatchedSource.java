package scanlab.course.exercises.kit;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.column.Schema;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** A table that remembers what was read from it, whichever way the student's code went about it. */
public final class WatchedSource implements Source {
    private final Source source;
    private final List<ScanRequest> requests = new CopyOnWriteArrayList<>();

    public WatchedSource(Source source) {
        this.source = source;
    }

    /** On one thread, so that the counts are the same on every machine. */
    public LazyTable lazy() {
        return Scanlab.scan(this).with(Settings.defaults().withThreads(1));
    }

    public int scans() {
        return requests.size();
    }

    public long bytesRead() {
        return requests.stream()
                .map(ScanRequest::counters)
                .distinct()
                .mapToLong(ScanCounters::bytesRead)
                .sum();
    }

    public List<String> columnsRead() {
        return requests.stream()
                .flatMap(request -> request.columns().stream())
                .distinct()
                .map(column -> schema().field(column).name())
                .toList();
    }

    @Override
    public String describe() {
        return source.describe();
    }

    @Override
    public Schema schema() {
        return source.schema();
    }

    @Override
    public boolean canSkipRowGroups() {
        return source.canSkipRowGroups();
    }

    @Override
    public Scan open(ScanRequest request) {
        requests.add(request);
        return source.open(request);
    }
}
