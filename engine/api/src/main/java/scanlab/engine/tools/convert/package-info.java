/** Writes a file's rows in another format, and gives the result its name only after reading it back. */
@NullMarked
package scanlab.engine.tools.convert;

import org.jspecify.annotations.NullMarked;
