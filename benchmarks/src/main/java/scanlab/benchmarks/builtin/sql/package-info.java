/** Writes a plan as the SQL of a database. */
@NullMarked
package scanlab.benchmarks.builtin.sql;

import org.jspecify.annotations.NullMarked;
