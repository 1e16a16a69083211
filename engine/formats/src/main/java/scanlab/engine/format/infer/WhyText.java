package scanlab.engine.format.infer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Says why a column is text, for a question that needs it to be something else.
 *
 * @param at gives the start of a sentence about a value: its line, its column and the value itself
 */
record WhyText(TypeEvidence seen, String name, @Nullable String dateFormat, Function<Sighting, String> at) {
    String sentence() {
        Sighting any = seen.first(Trait.ANY_VALUE);
        if (any == null) {
            return "The column \"" + name + "\" has no values to take a type from. Give it one with --schema.";
        }
        Sighting almostDate = seen.first(Trait.ALMOST_DATE);
        if (almostDate != null && seen.hasFewWords() && !seen.hasOneUnit()) {
            return at.apply(almostDate)
                    + (dateFormat == null
                            ? ", which is no date or time in a known form. Fix it, or name a date's form with --date-format."
                            : ", which does not fit --date-format " + dateFormat + ".");
        }
        if (seen.first(Trait.DATE, Trait.TIME, Trait.DURATION) != null
                && !seen.has(Trait.NUMBER)
                && seen.hasFewWords()) {
            return aboutTimes(any);
        }
        Sighting value = NumberInference.firstNonNumber(seen);
        if (value == null) {
            return aboutNumbers(any);
        }
        if (value.equals(seen.first(Trait.CODE))) {
            return at.apply(value) + ", which stays text to keep its first character. --schema can make it a number.";
        }
        DressedNumber dressed = DressedNumber.parse(value.text());
        if (dressed != null) {
            return at.apply(value) + ", " + dressed.advice();
        }
        return at.apply(value)
                + (value.text().matches("-?\\d+[.,]\\d+")
                        ? ", which has another decimal mark than the one given. Check --decimal and --thousands."
                        : ", which is not a number." + nullHint(value));
    }

    private String aboutTimes(Sighting any) {
        boolean hasDates = seen.has(Trait.DATE);
        Sighting other = seen.first(Trait.WORD, Trait.CODE, Trait.BOOLEAN);
        if (other != null) {
            return at.apply(other)
                    + (hasDates ? ", which is not a date." : ", which is not a time of day.")
                    + nullHint(other);
        }
        if (seen.has(Trait.ZONED) && seen.has(Trait.UNZONED)) {
            return at.apply(requireNonNull(seen.first(Trait.UNZONED)))
                    + " with no time zone, though other values have one. Write them all alike.";
        }
        if (seen.has(Trait.NANOS) && seen.has(Trait.FAR_YEAR)) {
            return at.apply(requireNonNull(seen.first(Trait.FAR_YEAR)))
                    + ", and times in nanoseconds reach only from 1678 to 2261. If it means no value, name it with --null.";
        }
        return at.apply(any) + ", but no one format reads all its dates and times. Write them all alike.";
    }

    private String aboutNumbers(Sighting any) {
        if (seen.numbers().currencies.size() > 1) {
            return at.apply(requireNonNullElse(seen.first(Trait.DRESSED_NUMBER), any)) + ", and mixes the currencies "
                    + seen.numbers().currencies.stream().sorted().collect(Collectors.joining(" and "))
                    + ". Put the currency in a column of its own.";
        }
        if (NumberInference.mixesNotations(seen)) {
            return at.apply(requireNonNullElse(seen.first(Trait.DRESSED_NUMBER, Trait.COMMA), any))
                    + ", but no one decimal mark and thousands mark read all its numbers. Write them all alike.";
        }
        if (!seen.has(Trait.NUMBER)) {
            return at.apply(any) + ", and no value that is surely a number." + nullHint(any);
        }
        if (NumberInference.holdsCodes(seen)) {
            return at.apply(requireNonNull(seen.first(Trait.BARE_EXPONENT)))
                    + ", which may be a code, and so stays text. --schema can make it a number.";
        }
        if (seen.labels().areFound()) {
            return at.apply(requireNonNullElse(seen.first(Trait.POINT), any))
                    + ", and stays text because values such as 1.1, 1.9 and 1.10 may be labels. --schema can make it a number.";
        }
        return at.apply(requireNonNullElse(seen.first(Trait.HUGE), any))
                + ", and stays text to keep every digit. --schema can make it DOUBLE.";
    }

    private String nullHint(Sighting value) {
        return seen.hasFewWords() ? " If it means no value, pass --null '" + name + "=" + value.text() + "'." : "";
    }
}
