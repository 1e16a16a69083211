/** Turns a page's bytes into values, with a class for each of Parquet's encodings. */
@NullMarked
package scanlab.engine.format.parquet.decode;

import org.jspecify.annotations.NullMarked;
