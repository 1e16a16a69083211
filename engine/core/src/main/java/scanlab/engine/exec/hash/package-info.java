/** Turns keys of any types into the numbers 0, 1, 2..., through the hash table. Aggregation and joins share it. */
@NullMarked
package scanlab.engine.exec.hash;

import org.jspecify.annotations.NullMarked;
