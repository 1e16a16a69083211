/** Writes CSV that reads back as the same rows. */
@NullMarked
package scanlab.engine.format.csv.write;

import org.jspecify.annotations.NullMarked;
