/** Finds out how a CSV file is written: its dialect, header, totals rows and types. {@code Detection} is the way in. */
@NullMarked
package scanlab.engine.format.csv.detect;

import org.jspecify.annotations.NullMarked;
