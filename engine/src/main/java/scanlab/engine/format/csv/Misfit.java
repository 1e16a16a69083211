package scanlab.engine.format.csv;

/** A value that its column's type cannot hold. */
final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final long position;
    private final String reason;

    Misfit(long position, String reason) {
        super(reason, null, false, false);
        this.position = position;
        this.reason = reason;
    }

    long position() {
        return position;
    }

    String reason() {
        return reason;
    }
}
