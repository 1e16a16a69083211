/** A whole benchmark run: prepares the data, measures each case, and saves as it goes. */
@NullMarked
package scanlab.benchmarks.run;

import org.jspecify.annotations.NullMarked;
