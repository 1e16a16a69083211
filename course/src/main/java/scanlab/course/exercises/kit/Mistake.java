package scanlab.course.exercises.kit;

/** Ends a check. Its message is all that the student reads, so it gives the case, both answers and the likely cause. */
public final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Mistake(String message) {
        super(message);
    }

    public Mistake(String message, Throwable cause) {
        super(message, cause);
    }
}
