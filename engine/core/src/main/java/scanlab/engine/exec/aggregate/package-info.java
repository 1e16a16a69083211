/** Hash aggregation. {@code HashAggregateExec} is the algorithm, and {@code SpillingAggregateExec} keeps it within memory. */
@NullMarked
package scanlab.engine.exec.aggregate;

import org.jspecify.annotations.NullMarked;
