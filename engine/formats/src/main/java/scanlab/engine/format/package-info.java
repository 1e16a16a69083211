/** What all file formats share. Each format reads and writes in a package of its own. */
@NullMarked
package scanlab.engine.format;

import org.jspecify.annotations.NullMarked;
