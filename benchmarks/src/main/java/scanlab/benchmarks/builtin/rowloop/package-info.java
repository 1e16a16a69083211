/** The {@code row-loop} contender: libraries read a row at a time, and the plain interpreter answers. */
@NullMarked
package scanlab.benchmarks.builtin.rowloop;

import org.jspecify.annotations.NullMarked;
