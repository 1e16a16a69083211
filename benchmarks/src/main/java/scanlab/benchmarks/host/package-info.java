/** What scanlab finds out about the computer that it runs on. */
@NullMarked
package scanlab.benchmarks.host;

import org.jspecify.annotations.NullMarked;
