/** The questions that contenders with no SQL of their own can take, recognised from the plan. */
@NullMarked
package scanlab.benchmarks.builtin.simple;

import org.jspecify.annotations.NullMarked;
