/** Answers as rows of plain Java values, and the rules by which two of them count as the same. */
@NullMarked
package scanlab.benchmarks.answer;

import org.jspecify.annotations.NullMarked;
