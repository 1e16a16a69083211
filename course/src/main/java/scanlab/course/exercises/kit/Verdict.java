package scanlab.course.exercises.kit;

/** How an exercise fared. The detail is for the student, and may quote their text. */
public record Verdict(boolean passed, String detail) {
    public static final Verdict PASSED = new Verdict(true, "Every case passed.");

    private static final int LONGEST_DETAIL = 3000;

    public static Verdict failed(String detail) {
        return new Verdict(false, Shown.cut(detail, LONGEST_DETAIL));
    }
}
