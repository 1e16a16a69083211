/** Experiments as data: which contenders answer which questions from which inputs. */
@NullMarked
package scanlab.benchmarks.experiment;

import org.jspecify.annotations.NullMarked;
