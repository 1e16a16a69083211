/** The threads and the disk of the machine that the engine runs on. */
@NullMarked
package scanlab.engine.machine;

import org.jspecify.annotations.NullMarked;
