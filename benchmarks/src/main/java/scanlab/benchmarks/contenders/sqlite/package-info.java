/** SQLite, through its JDBC driver: import once, ask often. */
@NullMarked
package scanlab.benchmarks.contenders.sqlite;

import org.jspecify.annotations.NullMarked;
