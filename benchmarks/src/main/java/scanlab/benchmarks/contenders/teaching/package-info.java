/**
 * Two questions about the orders, each written by hand five times, from a map for every row down to SIMD lanes. Read
 * them in that order: RowMaps, RowStreams, RowRecords, PrimitiveArrays, VectorLanes.
 */
@NullMarked
package scanlab.benchmarks.contenders.teaching;

import org.jspecify.annotations.NullMarked;
