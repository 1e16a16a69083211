/** Writes JSON and JSON Lines. */
@NullMarked
package scanlab.engine.format.json.write;

import org.jspecify.annotations.NullMarked;
