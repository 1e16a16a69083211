/** What a run leaves in its folder: {@code results.csv}, {@code memory.csv}, {@code run.json} and JMH's own JSON. */
@NullMarked
package scanlab.benchmarks.results;

import org.jspecify.annotations.NullMarked;
