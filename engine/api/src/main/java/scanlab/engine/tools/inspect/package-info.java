/** Measures a file's columns, and advises on how to work with it. */
@NullMarked
package scanlab.engine.tools.inspect;

import org.jspecify.annotations.NullMarked;
