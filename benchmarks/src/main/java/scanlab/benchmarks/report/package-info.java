/** Tables, charts and the report page, made from a run's CSV files and {@code run.json} alone. */
@NullMarked
package scanlab.benchmarks.report;

import org.jspecify.annotations.NullMarked;
