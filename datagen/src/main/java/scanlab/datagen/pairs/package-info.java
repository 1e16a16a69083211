/** Two integers a row: the table for sorting and counting more than fits in memory. */
@NullMarked
package scanlab.datagen.pairs;

import org.jspecify.annotations.NullMarked;
