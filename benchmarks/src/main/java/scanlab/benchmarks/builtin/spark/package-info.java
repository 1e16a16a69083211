/** Spark SQL, which runs in a child process built from the {@code spark} module. */
@NullMarked
package scanlab.benchmarks.builtin.spark;

import org.jspecify.annotations.NullMarked;
