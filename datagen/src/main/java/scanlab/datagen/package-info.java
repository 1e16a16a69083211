/** Seeded data sets on disk: {@link scanlab.datagen.DataSets} builds or reuses one. */
@NullMarked
package scanlab.datagen;

import org.jspecify.annotations.NullMarked;
