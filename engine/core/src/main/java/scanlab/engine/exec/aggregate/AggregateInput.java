package scanlab.engine.exec.aggregate;

import scanlab.engine.column.Batch;

/** What a batch holds after its key columns. */
enum AggregateInput {
    /** The arguments of the aggregates, from rows of the input. */
    ROWS,
    /** The states of another table's groups. */
    STATES;

    void addTo(GroupTable table, Batch batch) {
        if (this == ROWS) {
            table.add(batch);
        } else {
            table.merge(batch);
        }
    }
}
