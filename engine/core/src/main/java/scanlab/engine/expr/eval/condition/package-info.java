/** The loops that test a condition on a batch, and give a selection vector. */
@NullMarked
package scanlab.engine.expr.eval.condition;

import org.jspecify.annotations.NullMarked;
