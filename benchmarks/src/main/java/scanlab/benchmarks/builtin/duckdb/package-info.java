/** DuckDB through JDBC: the rival to beat, and the referee for a user's SQL. */
@NullMarked
package scanlab.benchmarks.builtin.duckdb;

import org.jspecify.annotations.NullMarked;
