/** The same four columns of the orders, held in ever fewer bytes, and the scales that weigh them. */
@NullMarked
package scanlab.benchmarks.builtin.layouts;

import org.jspecify.annotations.NullMarked;
