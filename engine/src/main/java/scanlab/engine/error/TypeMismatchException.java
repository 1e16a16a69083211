package scanlab.engine.error;

/** An expression that makes no sense for the types of its parts, such as the sum of a text column. */
public final class TypeMismatchException extends ScanlabException {
    private static final long serialVersionUID = 1L;

    public TypeMismatchException(String message) {
        super(message);
    }
}
