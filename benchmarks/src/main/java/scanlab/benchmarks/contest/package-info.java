/** What a contender is asked, and what it hands back. */
@NullMarked
package scanlab.benchmarks.contest;

import org.jspecify.annotations.NullMarked;
