package scanlab.engine.error;

/** Work that cannot spill to disk has outgrown its memory budget. */
public final class MemoryLimitException extends ScanlabException {
    public MemoryLimitException(String message) {
        super(message);
    }
}
