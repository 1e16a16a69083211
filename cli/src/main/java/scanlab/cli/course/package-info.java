/** The commands for exercises and notebooks. */
@NullMarked
package scanlab.cli.course;

import org.jspecify.annotations.NullMarked;
