package scanlab.benchmarks.results;

import java.io.Serializable;

/**
 * The heap that one column takes.
 *
 * @param shallowBytes its own arrays, in which a cell that is an object counts as its reference
 * @param deepBytes those, and the objects and dictionary entries that the cells point to
 */
public record ColumnSize(String column, long shallowBytes, long deepBytes) implements Serializable {}
