/** The table and the five basic group-bys of H2O's database benchmark. */
@NullMarked
package scanlab.datagen.h2o;

import org.jspecify.annotations.NullMarked;
