/** Writes Parquet with parquet-java, a row group to a thread. */
@NullMarked
package scanlab.engine.format.parquet.write;

import org.jspecify.annotations.NullMarked;
