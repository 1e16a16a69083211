/** Reads the pages of a column chunk from the file, and decompresses them. */
@NullMarked
package scanlab.engine.format.parquet.page;

import org.jspecify.annotations.NullMarked;
