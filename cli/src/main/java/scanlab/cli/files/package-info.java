/** The commands that work on the user's own files. */
@NullMarked
package scanlab.cli.files;

import org.jspecify.annotations.NullMarked;
