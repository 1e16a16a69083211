/** Rules that rewrite a plan into a cheaper one with the same answer. One class is one rule, and each can be switched off. */
@NullMarked
package scanlab.engine.optimizer;

import org.jspecify.annotations.NullMarked;
