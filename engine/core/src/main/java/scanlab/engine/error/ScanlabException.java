package scanlab.engine.error;

/** Bad usage or bad input. The command line prints the message alone and exits with 2. */
public class ScanlabException extends RuntimeException {
    /** Takes a message that names the cause and the remedy. */
    public ScanlabException(String message) {
        super(message);
    }

    /** The same, for a failure that another one caused. */
    public ScanlabException(String message, Throwable cause) {
        super(message, cause);
    }
}
