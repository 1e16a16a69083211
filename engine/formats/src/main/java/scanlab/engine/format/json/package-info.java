/**
 * Reads JSON Lines, and arrays of objects, as tables. Jackson's streaming parser cuts rows into cells of text, which
 * are then typed and decoded a column at a time.
 */
@NullMarked
package scanlab.engine.format.json;

import org.jspecify.annotations.NullMarked;
