/**
 * Reads Parquet. A file is row groups, a row group is one chunk for each column, and a chunk is pages. The footer says
 * where the chunks are, so a scan reads only the columns, and the row groups, that a question needs.
 */
@NullMarked
package scanlab.engine.format.parquet;

import org.jspecify.annotations.NullMarked;
