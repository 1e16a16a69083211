/**
 * ORDER BY. Whatever the keys' types and directions, each row's keys become one string of bytes that sorts as the row
 * should. One radix sort and one merge then serve every question.
 */
@NullMarked
package scanlab.engine.exec.sort;

import org.jspecify.annotations.NullMarked;
