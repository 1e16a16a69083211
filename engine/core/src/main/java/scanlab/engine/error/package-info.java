/** Failures that the user can fix. Each message names the cause and the remedy, so no stack trace is needed. */
@NullMarked
package scanlab.engine.error;

import org.jspecify.annotations.NullMarked;
