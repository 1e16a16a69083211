package scanlab.course.exercises.kit;

import static scanlab.course.exercises.kit.Shown.show;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the student's code gave in one case, ready to be held against the right answer:
 *
 * <pre>{@code
 * attempt.ask("half", 7).explain(3, "Dividing two ints drops the fraction.").expect(3.5);
 * }</pre>
 */
public final class Outcome {
    /** Generous enough for any sound order of floating-point work. */
    private static final double TOLERANCE = 1e-6;

    private record KnownMistake(Object answer, String cause) {}

    private final String question;
    private final Object answer;
    private final List<KnownMistake> known = new ArrayList<>();

    /** @param question the subject of the sentence "... gave 3" */
    public Outcome(String question, Object answer) {
        this.question = question;
        this.answer = Shown.listed(answer);
    }

    /** Names the cause of one particular wrong answer. */
    public Outcome explain(Object wrongAnswer, String cause) {
        known.add(new KnownMistake(wrongAnswer, cause));
        return this;
    }

    public boolean is(Object candidate) {
        return same(answer, candidate);
    }

    public void expect(Object right) {
        expect(right, "");
    }

    /** @param advice said of a wrong answer that has no known cause */
    public void expect(Object rightAnswer, String advice) {
        Object right = Shown.listed(rightAnswer);
        if (!same(answer, right)) {
            String cause = known.stream()
                    .filter(mistake -> same(answer, mistake.answer()))
                    .map(KnownMistake::cause)
                    .findFirst()
                    .orElse(advice);
            throw new Mistake((question + " gave " + show(answer) + ", and the right answer is " + show(right) + "."
                            + hiddenDifference(right) + "\n" + cause)
                    .strip());
        }
    }

    /** Long lists are shown cut short, perhaps before the place where they differ. */
    private String hiddenDifference(Object right) {
        if (answer instanceof List<?> given
                && right instanceof List<?> wanted
                && show(given).equals(show(wanted))) {
            for (int index = 0; index < Math.min(given.size(), wanted.size()); index++) {
                if (!same(given.get(index), wanted.get(index))) {
                    return " Item " + index + " is " + show(given.get(index)) + ", and should be "
                            + show(wanted.get(index)) + ".";
                }
            }
        }
        return "";
    }

    /** Numbers compare by value, whatever their class, and arrays as lists. */
    private static boolean same(@Nullable Object given, @Nullable Object wanted) {
        if (given instanceof Number a && wanted instanceof Number b) {
            double x = a.doubleValue();
            double y = b.doubleValue();
            if (!Double.isFinite(x) || !Double.isFinite(y)) {
                return Double.compare(x, y) == 0;
            }
            return wanted instanceof Double
                    ? Math.abs(x - y) <= TOLERANCE * Math.abs(y)
                    : new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString())) == 0;
        }
        if (given != null
                && wanted != null
                && Shown.listed(given) instanceof List<?> a
                && Shown.listed(wanted) instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(at -> same(a.get(at), b.get(at)));
        }
        return Objects.equals(given, wanted);
    }
}
