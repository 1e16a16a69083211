package scanlab.engine.format.csv.decode;

/** A value that its column's type cannot hold. */
public final class Misfit extends RuntimeException {
    public final long position;
    public final String reason;

    Misfit(long position, String reason) {
        super(reason, null, false, false);
        this.position = position;
        this.reason = reason;
    }
}
