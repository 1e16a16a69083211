/** Joins. */
@NullMarked
package scanlab.engine.exec.join;

import org.jspecify.annotations.NullMarked;
