package scanlab.engine.error;

/** Bad usage or bad input. The command line prints the message alone and exits with 2. */
public class ScanlabException extends RuntimeException {
    public ScanlabException(String message) {
        super(message);
    }

    public ScanlabException(String message, Throwable cause) {
        super(message, cause);
    }
}
