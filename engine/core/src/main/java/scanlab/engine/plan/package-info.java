/** Logical plans: immutable trees that say what to compute, not how. Rules rewrite them and the executor runs them. */
@NullMarked
package scanlab.engine.plan;

import org.jspecify.annotations.NullMarked;
