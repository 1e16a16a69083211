package scanlab.engine.format.csv.decode;

/** A value that its column's type cannot hold. */
public final class Misfit extends RuntimeException {
    private final long position;
    private final String reason;

    Misfit(long position, String reason) {
        super(reason, null, false, false);
        this.position = position;
        this.reason = reason;
    }

    public long position() {
        return position;
    }

    public String reason() {
        return reason;
    }
}
