/** scanlab's own engine, lazy and eager. */
@NullMarked
package scanlab.benchmarks.contenders.engine;

import org.jspecify.annotations.NullMarked;
