/** Contenders that write Parquet. What they write is read back off the clock, and must give the expected answer. */
@NullMarked
package scanlab.benchmarks.builtin.writing;

import org.jspecify.annotations.NullMarked;
