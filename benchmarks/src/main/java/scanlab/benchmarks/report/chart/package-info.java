/** Draws results as charts, in PNG and SVG. */
@NullMarked
package scanlab.benchmarks.report.chart;

import org.jspecify.annotations.NullMarked;
