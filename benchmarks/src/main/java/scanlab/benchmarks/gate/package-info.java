/** Finds out what the right answer to a user's own question is. */
@NullMarked
package scanlab.benchmarks.gate;

import org.jspecify.annotations.NullMarked;
