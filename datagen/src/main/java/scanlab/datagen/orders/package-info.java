/** A year of orders at an online shop in Bangladesh: the table that most lessons use. */
@NullMarked
package scanlab.datagen.orders;

import org.jspecify.annotations.NullMarked;
