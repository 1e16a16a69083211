/** Batches on disk, for sorts and groups that outgrow their memory budget. */
@NullMarked
package scanlab.engine.exec.spill;

import org.jspecify.annotations.NullMarked;
