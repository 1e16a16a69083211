/** Expressions as trees, and the rules that give them types. SQL and the Java API both build these. */
@NullMarked
package scanlab.engine.expr;

import org.jspecify.annotations.NullMarked;
