/** The commands that generate data, measure and report. */
@NullMarked
package scanlab.cli.bench;

import org.jspecify.annotations.NullMarked;
