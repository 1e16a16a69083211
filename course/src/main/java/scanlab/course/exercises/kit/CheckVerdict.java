package scanlab.course.exercises.kit;

import scanlab.engine.text.PrintableText;

/** How an exercise fared. The detail is for the student, and may quote their text. */
public record CheckVerdict(boolean passed, String detail) {
    public static final CheckVerdict PASSED = new CheckVerdict(true, "Every case passed.");

    private static final int LONGEST_DETAIL = 3000;

    public static CheckVerdict failed(String detail) {
        return new CheckVerdict(false, PrintableText.shortened(detail, LONGEST_DETAIL));
    }
}
