package scanlab.engine.plan;

import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;

/**
 * Passes over {@code offset} rows and keeps the next {@code count}, in the order of its input. By itself it drops the
 * rest and does not stop the scan: that is the work of limit pushdown.
 */
public record LimitNode(Plan input, long offset, long count) implements UnaryNode {
    public LimitNode {
        if (offset < 0 || count < 0) {
            throw new ScanlabException("A limit or an offset cannot be negative.");
        }
    }

    /** How many rows of its input this step looks at; {@code Long.MAX_VALUE} stands for all. */
    public long rowsNeeded() {
        return count > Long.MAX_VALUE - offset ? Long.MAX_VALUE : offset + count;
    }

    @Override
    public Schema schema() {
        return input.schema();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new LimitNode(newInput, offset, count);
    }

    @Override
    public String describe() {
        return "Limit " + (count == Long.MAX_VALUE ? "all" : count) + (offset == 0 ? "" : " after " + offset);
    }
}
