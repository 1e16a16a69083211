package scanlab.engine.error;

/** Work that cannot spill to disk has outgrown its memory budget. */
public final class MemoryLimitException extends ScanlabException {
    private static final long serialVersionUID = 1L;

    public MemoryLimitException(String message) {
        super(message);
    }
}
