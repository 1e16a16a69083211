package scanlab.engine.error;

/** Work that cannot spill to disk has outgrown its memory budget. */
public final class MemoryLimitException extends ScanlabException {
    /** Takes a message that says what did not fit. */
    public MemoryLimitException(String message) {
        super(message);
    }
}
