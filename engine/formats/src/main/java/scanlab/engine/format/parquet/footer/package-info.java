/** A Parquet file's footer: its schema, where its column chunks are, and what other writers note there. */
@NullMarked
package scanlab.engine.format.parquet.footer;

import org.jspecify.annotations.NullMarked;
