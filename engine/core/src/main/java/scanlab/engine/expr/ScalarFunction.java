package scanlab.engine.expr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static scanlab.engine.column.DataType.INT64;
import static scanlab.engine.column.DataType.TEXT;
import static scanlab.engine.expr.Definition.fixed;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;

/**
 * The functions that make one value from one row. A new one takes one line here, with the fewest and the most arguments,
 * its types and its body. SQL, the type checker and the evaluator then know it. The first few have tuned loops instead.
 */
@SuppressWarnings("ImmutableEnumChecker") // The definitions hold no state.
public enum ScalarFunction {
    COALESCE(1, Integer.MAX_VALUE),
    /** The optional second argument, the digits to keep after the point, must be a constant. */
    ROUND(1, 2),
    ABS(1, 1),
    UPPER(1, 1),
    LOWER(1, 1),
    /** Counts code points of text, and bytes of a BLOB. */
    LENGTH(1, 1),
    YEAR(1, 1, fixed(INT64, DataType.DATE), (args, type) -> (long) ((LocalDate) args.get(0)).getYear()),
    MONTH(1, 1, fixed(INT64, DataType.DATE), (args, type) -> (long) ((LocalDate) args.get(0)).getMonthValue()),
    DAY(1, 1, fixed(INT64, DataType.DATE), (args, type) -> (long) ((LocalDate) args.get(0)).getDayOfMonth()),
    DATE_PART(2, 2, TimeFunctions.takingTimes(INT64), TimeFunctions::part),
    DATE_DIFF(3, 3, TimeFunctions.takingTimes(INT64), TimeFunctions::difference),
    DATE_TRUNC(2, 2, TimeFunctions::givingTime, TimeFunctions::truncate),
    /** What SQL writes as {@code time + INTERVAL n unit}. It takes the unit, the time and n. */
    ADD_INTERVAL(3, 3, TimeFunctions::givingTime, TimeFunctions::add),
    /** What SQL writes as {@code time AT TIME ZONE zone}. It takes the zone first. */
    TIMEZONE(2, 2, TimeFunctions::changingKind, TimeFunctions::atZone),
    FLOOR(1, 1, ScalarFunction::wholeNumber, (args, type) -> toWhole(args.get(0), RoundingMode.FLOOR, type)),
    CEIL(1, 1, ScalarFunction::wholeNumber, (args, type) -> toWhole(args.get(0), RoundingMode.CEILING, type)),
    /** What SQL writes as {@code ||}. */
    APPEND(2, 2, fixed(TEXT, TEXT, TEXT), (args, type) -> args.get(0) + (String) args.get(1)),
    STRLEN(1, 1, fixed(INT64, TEXT), (args, type) -> (long) ((String) args.get(0)).getBytes(UTF_8).length),
    SUBSTRING(2, 3, fixed(TEXT, TEXT, INT64, INT64), TextFunctions::substring),
    TRIM(1, 2, fixed(TEXT, TEXT, TEXT), (args, type) -> TextFunctions.trim(args, true, true)),
    LTRIM(1, 2, fixed(TEXT, TEXT, TEXT), (args, type) -> TextFunctions.trim(args, true, false)),
    RTRIM(1, 2, fixed(TEXT, TEXT, TEXT), (args, type) -> TextFunctions.trim(args, false, true)),
    REPLACE(3, 3, fixed(TEXT, TEXT, TEXT, TEXT), TextFunctions::replace),
    SPLIT_PART(3, 3, fixed(TEXT, TEXT, TEXT, INT64), TextFunctions::splitPart),
    REGEXP_REPLACE(3, 4, fixed(TEXT, TEXT, TEXT, TEXT, TEXT), TextFunctions::regexpReplace);

    private final int fewestArguments;
    private final int mostArguments;
    private final @Nullable Definition definition;

    ScalarFunction(int fewestArguments, int mostArguments) {
        this.fewestArguments = fewestArguments;
        this.mostArguments = mostArguments;
        this.definition = null;
    }

    ScalarFunction(int fewestArguments, int mostArguments, Definition.Signature signature, Definition.Body body) {
        this.fewestArguments = fewestArguments;
        this.mostArguments = mostArguments;
        this.definition = new Definition(signature, body);
    }

    /** What SQL calls it. */
    public String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For a function that has no tuned loop. */
    public Definition definition() {
        return requireNonNull(definition);
    }

    boolean accepts(int argumentCount) {
        return argumentCount >= fewestArguments && argumentCount <= mostArguments;
    }

    /** As in DuckDB, a decimal loses its scale, and an integer becomes a DOUBLE. */
    private static List<DataType> wholeNumber(List<DataType> given, ZoneId zone) {
        DataType type = given.get(0);
        if (type.kind() == DataType.Kind.DECIMAL) {
            return List.of(type, DataType.decimal(Math.min(DataType.WIDE_DIGITS, type.precision() + 1), 0));
        }
        return Collections.nCopies(2, type.isFloatingPoint() ? type : DataType.DOUBLE);
    }

    private static Object toWhole(Object number, RoundingMode direction, DataType type) {
        if (number instanceof BigDecimal decimal) {
            return decimal.setScale(0, direction);
        }
        double value = ((Number) number).doubleValue();
        return ValueCasts.cast(direction == RoundingMode.FLOOR ? Math.floor(value) : Math.ceil(value), type);
    }
}
