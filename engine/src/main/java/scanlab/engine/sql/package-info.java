/**
 * From SQL text to a plan, in four steps: {@code Tokenizer} cuts the text, {@code Refusals} names what is not supported,
 * JSqlParser finds the structure of a {@code MaskedSql}, and {@code Planner} gives the names their meaning.
 */
@NullMarked
package scanlab.engine.sql;

import org.jspecify.annotations.NullMarked;
