/** The {@code row-loop} contender: libraries read a row at a time, and the plain interpreter answers. */
@NullMarked
package scanlab.benchmarks.contenders.rowloop;

import org.jspecify.annotations.NullMarked;
