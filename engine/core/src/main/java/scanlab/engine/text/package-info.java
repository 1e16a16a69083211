/** Text for a terminal: safe to print, and laid out in columns. */
@NullMarked
package scanlab.engine.text;

import org.jspecify.annotations.NullMarked;
