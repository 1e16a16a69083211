/** Tables, charts and the report page, made from {@code results.csv} and {@code run.json} alone. */
@NullMarked
package scanlab.benchmarks.report;

import org.jspecify.annotations.NullMarked;
