package scanlab.datagen.h2o;

/**
 * One row of the H2O table.
 *
 * @param v3Millionths {@code v3}, which has six decimals, times a million
 */
public record H2oRow(String id1, String id2, String id3, int id4, int id5, int id6, int v1, int v2, int v3Millionths) {}
