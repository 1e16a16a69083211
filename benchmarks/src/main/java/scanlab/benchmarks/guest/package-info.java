/** Contenders that come from a user's own source file. */
@NullMarked
package scanlab.benchmarks.guest;

import org.jspecify.annotations.NullMarked;
