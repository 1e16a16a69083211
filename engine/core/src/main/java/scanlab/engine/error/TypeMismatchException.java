package scanlab.engine.error;

import org.jspecify.annotations.Nullable;

/** An expression that makes no sense for the types of its parts, such as the sum of a text column. */
public final class TypeMismatchException extends ScanlabException {
    private final @Nullable String textColumn;

    /** Takes a message that names the cause. */
    public TypeMismatchException(String message) {
        this(message, null);
    }

    /** For a text column that stands where a number is needed. */
    public TypeMismatchException(String message, @Nullable String textColumn) {
        super(message);
        this.textColumn = textColumn;
    }

    /** The text column that stands where a number is needed, if that is the mistake. */
    public @Nullable String textColumn() {
        return textColumn;
    }
}
