/**
 * Runs plans. Each worker thread claims pieces of the source and pushes their batches through its own chain of
 * operators, up to a step that needs all rows (an aggregate, a sort), where the workers' results are merged.
 */
@NullMarked
package scanlab.engine.exec;

import org.jspecify.annotations.NullMarked;
