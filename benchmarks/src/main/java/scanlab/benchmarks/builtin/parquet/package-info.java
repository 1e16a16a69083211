/** parquet-java, the format's reference library, by its record API and by its column API. */
@NullMarked
package scanlab.benchmarks.builtin.parquet;

import org.jspecify.annotations.NullMarked;
