package scanlab.engine.api;

import java.time.ZoneId;
import scanlab.engine.column.Schema;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** A source seen from the zone that a query chose. Only the schema changes: an instant is stored alike in every zone. */
record ZonedSource(Source original, Schema schema, ZoneId zone) implements Source {
    ZonedSource(Source original, ZoneId zone) {
        this(original, original.schema().inZone(zone), zone);
    }

    @Override
    public String describe() {
        return original.describe() + " in the zone " + zone;
    }

    @Override
    public boolean typesRestOnSample() {
        return original.typesRestOnSample();
    }

    @Override
    public Source withSettledTypes(int threads) {
        return new ZonedSource(original.withSettledTypes(threads), zone);
    }

    @Override
    public long estimatedRows() {
        return original.estimatedRows();
    }

    @Override
    public boolean isPartitionedBy(String column) {
        return original.isPartitionedBy(column);
    }

    @Override
    public boolean canSkipRowGroups() {
        return original.canSkipRowGroups();
    }

    @Override
    public Scan open(ScanRequest request) {
        return original.open(request);
    }
}
