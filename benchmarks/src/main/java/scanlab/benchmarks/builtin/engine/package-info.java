/** scanlab's own engine, lazy and eager. */
@NullMarked
package scanlab.benchmarks.builtin.engine;

import org.jspecify.annotations.NullMarked;
