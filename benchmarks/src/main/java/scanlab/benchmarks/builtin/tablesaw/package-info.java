/** Tablesaw, a data-frame library for Java: it reads a table whole, then works on it a column at a time. */
@NullMarked
package scanlab.benchmarks.builtin.tablesaw;

import org.jspecify.annotations.NullMarked;
