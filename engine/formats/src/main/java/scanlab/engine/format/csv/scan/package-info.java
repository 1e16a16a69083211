/** The CSV scanner: it cuts a file into blocks, and each block into rows and fields. It is told the layout. */
@NullMarked
package scanlab.engine.format.csv.scan;

import org.jspecify.annotations.NullMarked;
