/** Tells whether two files hold the same values, whatever their formats. */
@NullMarked
package scanlab.engine.tools.verify;

import org.jspecify.annotations.NullMarked;
