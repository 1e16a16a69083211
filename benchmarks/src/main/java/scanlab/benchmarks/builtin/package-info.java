/** The list of the contenders. The packages below hold them, by library or by lesson, and the parts that they share. */
@NullMarked
package scanlab.benchmarks.builtin;

import org.jspecify.annotations.NullMarked;
