package scanlab.benchmarks.builtin.rows;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Call;
import scanlab.engine.expr.CaseWhen;
import scanlab.engine.expr.Cast;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.In;
import scanlab.engine.expr.IsNull;
import scanlab.engine.expr.Like;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Not;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.ValueCasts;

/** Turns expressions into {@link RowFunction}s, once a question, so that no name is looked up for each row. */
final class RowFunctions {
    private final Schema schema;

    RowFunctions(Schema schema) {
        this.schema = schema;
    }

    RowFunction of(Expr expr) {
        return ofBound(TypeChecker.check(expr, schema).expr());
    }

    /** A row passes only where the condition is true: not false, and not null. */
    Predicate<@Nullable Object[]> test(Expr condition) {
        RowFunction function = ofBound(TypeChecker.checkCondition(condition, schema));
        return row -> Boolean.TRUE.equals(function.apply(row));
    }

    private RowFunction ofBound(Expr expr) {
        if (expr instanceof ColumnRef column) {
            int index = schema.indexOf(column.id());
            // A file's columns may name several zones, and a query has one.
            DataType type = TypeChecker.check(column, schema).type();
            return type.equals(schema.field(index).type())
                    ? row -> row[index]
                    : unlessNull(row -> row[index], instant -> ValueCasts.cast(instant, type));
        }
        if (expr instanceof Literal literal) {
            return row -> literal.value();
        }
        if (expr instanceof CaseWhen choice) {
            return firstTrueBranch(choice);
        }
        List<RowFunction> parts = expr.children().stream().map(this::ofBound).toList();
        RowFunction first = parts.get(0);
        if (expr instanceof Binary binary) {
            return ofBinary(binary, first, parts.get(1));
        }
        if (expr instanceof Not) {
            return unlessNull(first, value -> !(Boolean) value);
        }
        if (expr instanceof IsNull) {
            return row -> first.apply(row) == null;
        }
        if (expr instanceof In) {
            return anyEqual(first, parts.subList(1, parts.size()));
        }
        if (expr instanceof Like) {
            return unlessNull(first, parts.get(1), (text, pattern) -> Scalars.like((String) text, (String) pattern));
        }
        if (expr instanceof Cast cast) {
            return unlessNull(
                    first,
                    value -> cast.orNull()
                            ? ValueCasts.castOrNull(value, cast.type())
                            : ValueCasts.cast(value, cast.type()));
        }
        return ofCall((Call) expr, parts);
    }

    private RowFunction ofBinary(Binary binary, RowFunction left, RowFunction right) {
        Operator operator = binary.operator();
        if (operator.isLogical()) {
            return logical(operator == Operator.OR, left, right);
        }
        if (operator.isComparison()) {
            return unlessNull(left, right, (a, b) -> operator.holds(ValueOrder.compare(a, b)));
        }
        DataType type = TypeChecker.check(binary, schema).type();
        return unlessNull(left, right, (a, b) -> Arithmetic.apply(binary, a, b, type));
    }

    private RowFunction ofCall(Call call, List<RowFunction> arguments) {
        RowFunction first = arguments.get(0);
        DataType type = TypeChecker.check(call, schema).type();
        return switch (call.function()) {
            case COALESCE -> firstNotNull(arguments);
            case ROUND ->
                unlessNull(
                        first,
                        arguments.get(1),
                        (value, digits) -> Scalars.round(value, ((Long) digits).intValue(), type));
            case ABS -> unlessNull(first, value -> Scalars.abs(value, type));
            case UPPER ->
                unlessNull(
                        first,
                        text -> Scalars.mapCodePoints(
                                (String) text, letter -> letter == 'ß' ? 'ẞ' : Character.toUpperCase(letter)));
            case LOWER -> unlessNull(first, text -> Scalars.mapCodePoints((String) text, Character::toLowerCase));
            case LENGTH -> unlessNull(first, Scalars::length);
            case YEAR -> unlessNull(first, date -> (long) ((LocalDate) date).getYear());
            case MONTH -> unlessNull(first, date -> (long) ((LocalDate) date).getMonthValue());
            case DAY -> unlessNull(first, date -> (long) ((LocalDate) date).getDayOfMonth());
            default ->
                row -> {
                    List<Object> values = arguments.stream()
                            .map(argument -> argument.apply(row))
                            .filter(Objects::nonNull)
                            .toList();
                    return values.size() < arguments.size()
                            ? null
                            : call.function().definition().body().apply(values, type);
                };
        };
    }

    private RowFunction firstTrueBranch(CaseWhen choice) {
        RowFunction chosen = ofBound(choice.otherwise());
        for (int index = choice.branches().size() - 1; index >= 0; index--) {
            CaseWhen.Branch branch = choice.branches().get(index);
            Predicate<@Nullable Object[]> condition = test(branch.condition());
            RowFunction result = ofBound(branch.result());
            RowFunction rest = chosen;
            chosen = row -> condition.test(row) ? result.apply(row) : rest.apply(row);
        }
        return chosen;
    }

    /** Three-valued logic: one true decides an OR and one false an AND, even beside a null. */
    private static RowFunction logical(Boolean decisive, RowFunction left, RowFunction right) {
        return row -> {
            Object first = left.apply(row);
            if (decisive.equals(first)) {
                return decisive;
            }
            Object second = right.apply(row);
            return first != null || decisive.equals(second) ? second : null;
        };
    }

    private static RowFunction anyEqual(RowFunction value, List<RowFunction> candidates) {
        return row -> {
            Object wanted = value.apply(row);
            Boolean found = false;
            for (RowFunction candidate : candidates) {
                Object offered = candidate.apply(row);
                if (wanted == null || offered == null) {
                    found = null;
                } else if (ValueOrder.compare(wanted, offered) == 0) {
                    return true;
                }
            }
            return found;
        };
    }

    private static RowFunction firstNotNull(List<RowFunction> arguments) {
        return row -> {
            for (RowFunction argument : arguments) {
                Object value = argument.apply(row);
                if (value != null) {
                    return value;
                }
            }
            return null;
        };
    }

    private static RowFunction unlessNull(RowFunction argument, Function<Object, @Nullable Object> function) {
        return row -> {
            Object value = argument.apply(row);
            return value == null ? null : function.apply(value);
        };
    }

    private static RowFunction unlessNull(
            RowFunction left, RowFunction right, BiFunction<Object, Object, @Nullable Object> function) {
        return row -> {
            Object a = left.apply(row);
            Object b = right.apply(row);
            return a == null || b == null ? null : function.apply(a, b);
        };
    }
}
