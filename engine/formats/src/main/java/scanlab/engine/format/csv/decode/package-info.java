/** Turns the fields that the scanner found into columns of values. */
@NullMarked
package scanlab.engine.format.csv.decode;

import org.jspecify.annotations.NullMarked;
