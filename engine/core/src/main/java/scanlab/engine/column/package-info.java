/**
 * Types, and values laid out by column, in two forms.
 *
 * <p>{@link scanlab.engine.column.Values} and {@link scanlab.engine.column.Batch} are working memory: a few thousand
 * rows, overwritten by the next batch, and every integer a {@code long} so that each loop is written once. {@link
 * scanlab.engine.column.Column} and {@link scanlab.engine.column.Segment} are storage: immutable, and as narrow as the
 * type allows.
 */
@NullMarked
package scanlab.engine.column;

import org.jspecify.annotations.NullMarked;
