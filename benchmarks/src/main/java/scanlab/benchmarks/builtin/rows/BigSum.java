package scanlab.benchmarks.builtin.rows;

import java.math.BigInteger;

/** A sum of longs that cannot overflow: it runs in a long, and moves that into a BigInteger just before it would. */
public final class BigSum {
    private long running;
    private BigInteger carried = BigInteger.ZERO;

    public void add(long value) {
        try {
            running = Math.addExact(running, value);
        } catch (ArithmeticException overflow) {
            carried = total();
            running = value;
        }
    }

    public BigInteger total() {
        return carried.add(BigInteger.valueOf(running));
    }
}
