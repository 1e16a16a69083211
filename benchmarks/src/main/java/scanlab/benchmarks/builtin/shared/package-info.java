/** What several contenders need: a task's plan, the columns that it uses, and rows as the shared reading path gives them. */
@NullMarked
package scanlab.benchmarks.builtin.shared;

import org.jspecify.annotations.NullMarked;
