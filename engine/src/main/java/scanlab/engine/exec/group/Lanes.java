package scanlab.engine.exec.group;

/**
 * Adds into a few groups without waiting. When neighbouring rows share a group, the second addition must wait for the
 * first to reach memory. So each group gets four totals, which rows take in turn: 0.75 ns a row on sorted keys, not 1.8.
 */
final class Lanes {
    static final int MAX_GROUPS = 32;

    private final long[] lanes = new long[4 * MAX_GROUPS];

    /** Adds with no check for overflow. Returns a number that is at least the magnitude of every value, less one. */
    long add(long[] values, int[] groups, int count, long[] totals) {
        long[] partial = lanes;
        long magnitudes = 0;
        for (int row = 0; row < count; row++) {
            long value = values[row];
            partial[(groups[row] << 2) | (row & 3)] += value;
            magnitudes |= value ^ (value >> 63);
        }
        moveInto(totals);
        return magnitudes;
    }

    void count(int[] groups, int count, long[] totals) {
        long[] partial = lanes;
        for (int row = 0; row < count; row++) {
            partial[(groups[row] << 2) | (row & 3)]++;
        }
        moveInto(totals);
    }

    private void moveInto(long[] totals) {
        for (int lane = 0; lane < 4 * totals.length; lane++) {
            totals[lane >> 2] += lanes[lane];
            lanes[lane] = 0;
        }
    }
}
