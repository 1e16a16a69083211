/** Files as a whole, whatever their format: choosing a reader or a writer, and writing a file safely. */
@NullMarked
package scanlab.engine.format.files;

import org.jspecify.annotations.NullMarked;
