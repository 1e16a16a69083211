package scanlab.engine.expr;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Schema;
import scanlab.engine.error.TypeMismatchException;

/** The conversions that the {@link TypeChecker} may insert, and the errors for those that it may not. */
final class Coercions {
    private final Schema schema;

    Coercions(Schema schema) {
        this.schema = schema;
    }

    ZoneId zone() {
        return schema.zone();
    }

    /** The type in which all these values meet. A text literal takes the type of the others, as in {@code day > '2024-03-01'}. */
    DataType commonType(List<Typed> values, Expr whole) {
        DataType common = DataType.NULL;
        Typed previous = values.get(0);
        for (Typed value : values) {
            if (!isTextLiteral(value) && !isNull(value)) {
                Optional<DataType> met = CommonType.of(common, value.type());
                if (met.isEmpty()) {
                    throw mismatch(whole, "mixes " + previous.type() + " with " + value.type(), previous, value);
                }
                common = met.get();
                previous = value;
            }
        }
        for (Typed value : values) {
            if (isTextLiteral(value)) {
                common = typeWithLiteral(common, (Literal) value.expr());
            }
        }
        boolean anyText = values.stream().anyMatch(value -> value.type().kind() == Kind.TEXT);
        return common.kind() == Kind.NULL && anyText ? DataType.TEXT : common;
    }

    /** Like {@link #commonType}, but literals give way where they can: a column that needs no cast can skip row groups. */
    DataType typeToCompare(List<Typed> sides, Expr whole) {
        DataType common = commonType(sides, whole);
        List<Typed> variable =
                sides.stream().filter(side -> !(side.expr() instanceof Literal)).toList();
        if (variable.size() == 1 && variable.get(0).type().isExact() && common.isExact()) {
            DataType own = variable.get(0).type();
            boolean literalsFit = sides.stream()
                    .allMatch(side -> !(side.expr() instanceof Literal literal) || fitsExactly(literal, own));
            return literalsFit ? own : common;
        }
        boolean areMidnights = sides.stream()
                .allMatch(side -> !(side.expr() instanceof Literal literal)
                        || (literal.value() instanceof LocalDateTime time
                                && time.toLocalTime().equals(LocalTime.MIDNIGHT)));
        if (variable.size() == 1 && variable.get(0).type().kind() == Kind.DATE && areMidnights) {
            return DataType.DATE;
        }
        return common;
    }

    List<Expr> convertAll(List<Typed> values, DataType to) {
        return values.stream().map(value -> convert(value, to)).toList();
    }

    /** Converts to a type that {@link #commonType} or a like rule chose, so nothing is rounded. */
    Expr convert(Typed value, DataType to) {
        if (value.type().equals(to)) {
            return value.expr();
        }
        if (value.expr() instanceof Literal literal) {
            return new Literal(literal.value() == null ? null : ValueCasts.cast(literal.value(), to), to);
        }
        return contentOf(value) == Field.Content.NO_VALUES ? new Literal(null, to) : new Cast(value.expr(), to, false);
    }

    /** Accepts only the wanted type, or a bare NULL. */
    Expr require(Typed value, DataType wanted, Expr whole) {
        if (!isNull(value) && !value.type().equals(wanted)) {
            throw mismatch(whole, "needs " + wanted + ", and " + value.expr() + " is " + value.type(), value);
        }
        return convert(value, wanted);
    }

    /** Accepts any number, and text with a {@link Field#numberType}; a bare NULL counts as a BIGINT. */
    Typed requireNumber(Typed value, Expr whole) {
        if (isNull(value)) {
            return new Typed(convert(value, DataType.INT64), DataType.INT64);
        }
        DataType numberType = value.expr() instanceof ColumnRef column
                ? schema.field(column.id()).numberType()
                : null;
        if (numberType != null) {
            return new Typed(convert(value, numberType), numberType);
        }
        if (!value.type().isNumber()) {
            throw new TypeMismatchException(
                    whole + " needs a number, and " + value.expr() + " is " + value.type() + "." + whyText(value),
                    value.type().kind() == Kind.TEXT && value.expr() instanceof ColumnRef column
                            ? column.name()
                            : null);
        }
        return value;
    }

    /** Refuses to order a column as text when it is mostly numbers or dates. */
    void requireOrder(Typed value, Expr whole) {
        if (contentOf(value) == Field.Content.MOSTLY_TYPED) {
            throw mismatch(
                    whole,
                    "would order " + value.expr()
                            + " as text, which puts 9 above 10. TRY_CAST it to leave out the values that do not fit, or if it is text, CAST it to VARCHAR or pass --all-text",
                    value);
        }
    }

    Typed explicit(Typed value, Cast cast) {
        if (!ValueCasts.isPossible(value.type(), cast.type())) {
            throw mismatch(cast, "is not possible from " + value.type());
        }
        if (cast.type().hasClock()
                && value.expr() instanceof Literal literal
                && literal.value() instanceof String text) {
            // TIMESTAMPTZ '2024-03-01' comes this way: it has no value until the query's zone is known.
            Object time = ValueCasts.castOrNull(text, cast.type());
            if (time != null) {
                return new Typed(new Literal(time, cast.type()), cast.type());
            }
        }
        // A cast to VARCHAR is how a question says that the order of text is the one it wants.
        boolean isNeedless = value.type().equals(cast.type()) && contentOf(value) != Field.Content.MOSTLY_TYPED;
        return new Typed(isNeedless ? value.expr() : cast.withChildren(List.of(value.expr())), cast.type());
    }

    /** A type error that also says, for each text column among the culprits, why it is text. */
    TypeMismatchException mismatch(Expr whole, String complaint, Typed... culprits) {
        return new TypeMismatchException(whole + " " + complaint + "." + whyText(culprits));
    }

    private String whyText(Typed... culprits) {
        return Arrays.stream(culprits)
                .filter(culprit -> culprit.type().kind() == Kind.TEXT)
                .flatMap(culprit -> culprit.expr().columns().stream())
                .map(column -> schema.field(column).whyText())
                .filter(Objects::nonNull)
                .distinct()
                .map(reason -> " " + reason)
                .collect(Collectors.joining());
    }

    boolean isNull(Typed value) {
        return value.type().kind() == Kind.NULL || contentOf(value) == Field.Content.NO_VALUES;
    }

    private Field.Content contentOf(Typed value) {
        return value.expr() instanceof ColumnRef column
                ? schema.field(column.id()).content()
                : Field.Content.PLAIN;
    }

    static boolean isTextLiteral(Typed value) {
        return value.expr() instanceof Literal literal && literal.value() instanceof String;
    }

    /** Widens a type, where need be, so that reading the literal into it loses nothing: '1.5' is not rounded to 2. */
    private static DataType typeWithLiteral(DataType type, Literal text) {
        if (type.kind() == Kind.NULL) {
            return DataType.TEXT;
        }
        String value = (String) requireNonNull(text.value());
        if (type.isExact()) {
            BigDecimal number = ValueCasts.parseNumber(value);
            Literal exact = Literal.of(number);
            return fitsExactly(exact, type) ? type : CommonType.ofNumbers(type, exact.type());
        }
        if (type.kind() == Kind.DATE) {
            LocalDateTime time = (LocalDateTime) ValueCasts.cast(value, DataType.TIMESTAMP);
            return time.toLocalTime().equals(LocalTime.MIDNIGHT) ? type : DataType.TIMESTAMP;
        }
        return type;
    }

    private static boolean fitsExactly(Literal literal, DataType exact) {
        Object value = literal.value();
        if (value == null) {
            return true;
        }
        Object converted = ValueCasts.castOrNull(value, exact);
        BigDecimal original = value instanceof String text ? ValueCasts.parseNumber(text) : JavaValues.toDecimal(value);
        return converted != null && JavaValues.toDecimal(converted).compareTo(original) == 0;
    }
}
