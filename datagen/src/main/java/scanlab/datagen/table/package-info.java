/** What every shape is made of: seeded draws, rows turned into columns, and questions with their answers. */
@NullMarked
package scanlab.datagen.table;

import org.jspecify.annotations.NullMarked;
