/** The contenders, one a file, and the list of them. */
@NullMarked
package scanlab.benchmarks.contenders;

import org.jspecify.annotations.NullMarked;
