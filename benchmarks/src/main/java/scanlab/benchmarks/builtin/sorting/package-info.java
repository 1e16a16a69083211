/** Ways to find the five largest and the five most frequent values of the pairs file, written by hand to be read. */
@NullMarked
package scanlab.benchmarks.builtin.sorting;

import org.jspecify.annotations.NullMarked;
