/**
 * Typed values out of text, for any format that stores them so. {@link scanlab.engine.format.infer.TypeEvidence} watches
 * a column's values go by, {@link scanlab.engine.format.infer.TypeInference} decides what they are, and {@link
 * scanlab.engine.format.infer.ValueParser} reads them.
 */
@NullMarked
package scanlab.engine.format.infer;

import org.jspecify.annotations.NullMarked;
