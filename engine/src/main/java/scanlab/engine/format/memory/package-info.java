/** Scans of a table that is already in memory. */
@NullMarked
package scanlab.engine.format.memory;

import org.jspecify.annotations.NullMarked;
