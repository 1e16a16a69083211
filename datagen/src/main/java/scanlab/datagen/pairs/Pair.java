package scanlab.datagen.pairs;

/** One row of the pairs table. */
public record Pair(long id, long value) {}
