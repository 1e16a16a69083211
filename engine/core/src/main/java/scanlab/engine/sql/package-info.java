/** From text to a logical plan: the tokenizer, the parser and the binder. {@code SqlQuery} is the way in. */
@NullMarked
package scanlab.engine.sql;

import org.jspecify.annotations.NullMarked;
