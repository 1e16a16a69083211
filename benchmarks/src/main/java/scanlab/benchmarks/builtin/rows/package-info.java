/**
 * The plainest way to answer a question: one row at a time, each value a Java object. It shares no operator with the
 * engine, so each can check the other. A row is an array of the objects that {@link scanlab.engine.column.JavaValues}
 * lists.
 */
@NullMarked
package scanlab.benchmarks.builtin.rows;

import org.jspecify.annotations.NullMarked;
