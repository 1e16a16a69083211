package scanlab.engine.exec.group;

import scanlab.engine.column.Batch;

/** What a batch holds, and so how it goes into a table: input rows, another table's states, or distinct values to count. */
interface Feed {
    Feed ROWS = GroupTable::add;
    Feed STATES = GroupTable::merge;

    /** The batch starts with the key columns. */
    void into(GroupTable table, Batch batch);
}
