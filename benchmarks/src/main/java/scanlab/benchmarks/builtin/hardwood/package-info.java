/** Hardwood, a Parquet reader for JDK 21 and later. */
@NullMarked
package scanlab.benchmarks.builtin.hardwood;

import org.jspecify.annotations.NullMarked;
