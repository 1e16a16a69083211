/** Runs plans. {@code PhysicalPlanner} cuts a plan into pipelines, and in each, threads claim morsels and push their batches through the operators. */
@NullMarked
package scanlab.engine.exec;

import org.jspecify.annotations.NullMarked;
