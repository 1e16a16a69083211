/**
 * The engine as a library. Start at {@link scanlab.engine.api.Scanlab}: {@code read} gives a {@link
 * scanlab.engine.api.Table}, whose methods work at once, and {@code scan} gives a {@link scanlab.engine.api.LazyTable},
 * whose methods build a plan.
 */
@NullMarked
package scanlab.engine.api;

import org.jspecify.annotations.NullMarked;
