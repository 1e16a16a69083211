/**
 * Hash aggregation. For each batch, {@code GroupKeys} gives every row the number of its group, and each {@code
 * Accumulator} then runs one loop that adds the rows into arrays indexed by that number.
 */
@NullMarked
package scanlab.engine.exec.group;

import org.jspecify.annotations.NullMarked;
