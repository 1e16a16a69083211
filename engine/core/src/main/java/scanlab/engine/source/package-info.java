/**
 * What the engine asks of anything it reads: a {@link scanlab.engine.source.Source} opens a {@link
 * scanlab.engine.source.Scan}, and each worker thread pulls batches through its own {@link
 * scanlab.engine.source.ScanCursor}.
 */
@NullMarked
package scanlab.engine.source;

import org.jspecify.annotations.NullMarked;
