/** Writes a plan as the SQL of a database. */
@NullMarked
package scanlab.benchmarks.contenders.sql;

import org.jspecify.annotations.NullMarked;
