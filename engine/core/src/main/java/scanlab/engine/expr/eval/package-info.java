/**
 * Computes expressions a batch at a time. The tree is walked once a batch, and each node runs one tight loop over
 * primitive arrays. Rare cases (a value past 64 bits, an unusual cast) go through {@code RowByRow}, the scalar version.
 */
@NullMarked
package scanlab.engine.expr.eval;

import org.jspecify.annotations.NullMarked;
