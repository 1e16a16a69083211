/** SQLite, through its JDBC driver: import once, ask often. */
@NullMarked
package scanlab.benchmarks.builtin.sqlite;

import org.jspecify.annotations.NullMarked;
