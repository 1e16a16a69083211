package scanlab.engine.plan;

import scanlab.engine.column.Schema;

/**
 * A query after WITH that is used more than once. It stands in the tree at each use, but is computed once and stored. So
 * every use sees the same rows, even where they hang on the order of a sum of doubles.
 *
 * @param id the same for each use
 */
public record SharedNode(Plan input, int id, String name) implements UnaryNode {
    @Override
    public Schema schema() {
        return input.schema();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new SharedNode(newInput, id, name);
    }

    @Override
    public String describe() {
        return "Shared " + name;
    }
}
