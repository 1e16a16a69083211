/** What all operators share: the interface they implement, the run they belong to, and putting results back in order. */
@NullMarked
package scanlab.engine.exec.pipeline;

import org.jspecify.annotations.NullMarked;
