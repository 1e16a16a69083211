package scanlab.engine.format.csv;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Decides when to take up the Vector API. Until the JIT has compiled it, vector code is many times slower than plain
 * code, and that costs about what it saves on a gigabyte. So a process switches once it has read half that much.
 */
final class VectorChoice {
    private static final long WORTHWHILE_BYTES = 512L << 20;
    private static final AtomicLong BYTES_SEEN = new AtomicLong();
    private static final boolean IS_AVAILABLE = isAvailable();

    private VectorChoice() {}

    /** The masks to use for the next {@code bytes} of text: those in use, or better ones. */
    static ByteMasks next(ByteMasks current, int bytes) {
        boolean switches = IS_AVAILABLE && current.isPlain() && BYTES_SEEN.addAndGet(bytes) > WORTHWHILE_BYTES;
        return switches ? new VectorByteMasks() : current;
    }

    private static boolean isAvailable() {
        try {
            Class.forName("jdk.incubator.vector.ByteVector", false, VectorChoice.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException moduleNotAdded) {
            return false;
        }
    }
}
