/**
 * Four ways in which a benchmark lies, each wrong beside right, for lesson 1. They are outside the gate: no answer is
 * checked, and their times go into no report.
 */
@NullMarked
package scanlab.benchmarks.pitfalls;

import org.jspecify.annotations.NullMarked;
