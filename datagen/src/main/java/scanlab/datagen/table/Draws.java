package scanlab.datagen.table;

import java.util.List;

/**
 * Random numbers looked up by row rather than taken in turn, so that row <i>i</i> is the same whichever rows were made
 * before it, on any thread and any JDK. The mixing function is SplitMix64's.
 */
public final class Draws {
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    private final long key;

    /** Each purpose, usually a column's name, gets numbers of its own from one seed. */
    public Draws(long seed, String purpose) {
        key = mix(mix(seed + GOLDEN_RATIO) + purpose.hashCode());
    }

    /** A number from 0 to {@code bound - 1}, each as likely. */
    public long below(long bound, long row) {
        return Math.multiplyHigh(mix(key + row * GOLDEN_RATIO) >>> 1, 2 * bound);
    }

    /** A number from {@code least} to {@code greatest}, each as likely. */
    public int between(int least, int greatest, long row) {
        return least + (int) below(greatest - least + 1L, row);
    }

    public <T> T oneOf(List<T> choices, long row) {
        return choices.get((int) below(choices.size(), row));
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58_476D_1CE4_E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D0_49BB_1331_11EBL;
        return mixed ^ (mixed >>> 31);
    }
}
