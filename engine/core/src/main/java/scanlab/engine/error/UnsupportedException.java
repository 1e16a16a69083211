package scanlab.engine.error;

/** A sound request that this part of scanlab does not answer. It is refused by name, never half done. */
public final class UnsupportedException extends ScanlabException {
    private final String reason;

    /** Takes the name of what is not supported. */
    public UnsupportedException(String reason) {
        super("unsupported: " + reason);
        this.reason = reason;
    }

    /** The message without its first word. */
    public String reason() {
        return reason;
    }
}
