package scanlab.datagen.table;

/**
 * A seeded permutation of 0 to {@code size - 1} that needs no table. It is a Feistel network: each round changes one
 * half of a number's bits by an amount that depends only on the other half, so no two numbers can meet.
 */
public final class Shuffle {
    private static final int ROUNDS = 4;

    private final long size;
    private final int halfBits;
    private final Draws draws;

    public Shuffle(long size, long seed) {
        this.size = size;
        halfBits = (Long.SIZE - Long.numberOfLeadingZeros(size) + 1) / 2;
        draws = new Draws(seed, "shuffle");
    }

    public long at(long position) {
        // The network permutes up to a power of four. Following it until it comes back in range permutes the range.
        long number = position;
        do {
            number = scramble(number);
        } while (number >= size);
        return number;
    }

    private long scramble(long number) {
        long halves = 1L << halfBits;
        long high = number >>> halfBits;
        long low = number & (halves - 1);
        for (int round = 0; round < ROUNDS; round++) {
            long mixed = high ^ draws.below(halves, low * ROUNDS + round);
            high = low;
            low = mixed;
        }
        return high << halfBits | low;
    }
}
