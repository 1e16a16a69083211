package scanlab.benchmarks.contenders.duckdb;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scanlab.benchmarks.contenders.sql.PlanSql;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueText;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Alias;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Call;
import scanlab.engine.expr.Cast;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.CommonType;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.In;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Not;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.ScalarFunction;

/** Writes expressions as DuckDB's SQL, which is nearly the engine's own. */
final class DuckSql implements PlanSql.Dialect {
    private final Schema input;

    DuckSql(Schema input) {
        this.input = input;
    }

    /** The same answer with its ENUMs as plain text. The JDBC driver garbles an ENUM's characters past U+FFFF. */
    static String withoutEnums(String select, Schema answer) {
        return IntStream.range(0, answer.size())
                .mapToObj(position -> PlanSql.columnName(position)
                        + (answer.field(position).type().equals(DataType.TEXT) ? "::VARCHAR" : ""))
                .collect(Collectors.joining(", ", "SELECT ", " FROM (" + select + ") AS t"));
    }

    @Override
    public String value(Expr expr) {
        return translate(expr).toString();
    }

    @Override
    public String condition(Expr expr) {
        return translateCondition(expr).toString();
    }

    /** In a WHERE, DuckDB compares by other code than it does for a value, and that code needs no care. */
    private Expr translateCondition(Expr expr) {
        if (expr instanceof Not
                || (expr instanceof Binary binary && binary.operator().isLogical())) {
            return expr.mapChildren(this::translateCondition);
        }
        return isComparison(expr) ? translateParts(expr) : translate(expr);
    }

    /** Leaves the choice of types to DuckDB, which picks its fastest, but for the few places where it would differ. */
    private Expr translate(Expr expr) {
        if (expr instanceof Alias alias) {
            return translate(alias.value());
        }
        if (expr instanceof ColumnRef column) {
            // A column with no values has no real type, and a bare NULL takes whichever is needed.
            int position = input.indexOf(column.name());
            return input.field(position).content() == Field.Content.NO_VALUES
                    ? Literal.NULL
                    : new ColumnRef(PlanSql.columnName(position));
        }
        if (expr instanceof Literal literal) {
            // Written bare, 1.5 would be a decimal.
            return literal.value() instanceof Double number
                    ? new Cast(Literal.of(ValueText.of(number)), DataType.DOUBLE, false)
                    : literal;
        }
        if (expr instanceof Binary binary
                && !binary.operator().isLogical()
                && !binary.operator().isComparison()) {
            return arithmetic(binary);
        }
        if (expr instanceof Call call
                && (call.function() == ScalarFunction.ABS || call.function() == ScalarFunction.ROUND)) {
            List<Expr> arguments = new ArrayList<>(call.arguments());
            arguments.replaceAll(this::translate);
            arguments.set(0, widened(call.arguments().get(0)));
            return call.withChildren(arguments);
        }
        return isComparison(expr) && comparesIn128Bits(expr)
                ? bySubtraction(translateParts(expr))
                : translateParts(expr);
    }

    private Expr translateParts(Expr expr) {
        // DuckDB would round the text in qty > '1.5' to a whole number. The binder reads it exactly.
        return (mixesTextLiteral(expr) ? Binder.bind(expr, input).expr() : expr).mapChildren(this::translate);
    }

    private static boolean isComparison(Expr expr) {
        return expr instanceof In
                || (expr instanceof Binary binary && binary.operator().isComparison());
    }

    private boolean comparesIn128Bits(Expr comparison) {
        DataType common = DataType.NULL;
        for (Expr side :
                (mixesTextLiteral(comparison) ? Binder.bind(comparison, input).expr() : comparison).children()) {
            DataType type = side instanceof Literal literal && literal.value() instanceof Long whole
                    ? DataType.narrowestInteger(whole, whole)
                    : typeOf(side);
            common = CommonType.of(common, type).orElse(common);
        }
        return common.isWide();
    }

    /**
     * On Arm, DuckDB 2.0.0 gives wrong values for a comparison of 128-bit numbers, which that of a BIGINT with a decimal also
     * is. So {@code a < b} is asked as {@code CAST(a - b AS DOUBLE) < 0}: the difference is exact, and the cast keeps its sign.
     */
    private static Expr bySubtraction(Expr comparison) {
        Operator operator = comparison instanceof Binary binary ? binary.operator() : Operator.EQUAL;
        List<Expr> sides = comparison.children();
        return sides.stream()
                .skip(1)
                .<Expr>map(other -> new Binary(
                        operator,
                        new Cast(new Binary(Operator.SUBTRACT, sides.get(0), other), DataType.DOUBLE, false),
                        Literal.of(0)))
                .reduce((left, right) -> new Binary(Operator.OR, left, right))
                .orElseThrow();
    }

    /** DuckDB multiplies two INTEGERs in 32 bits, and adds only an INTEGER to a date. */
    private Expr arithmetic(Binary binary) {
        DataType result = typeOf(binary);
        if (result.equals(DataType.DATE)) {
            return binary.mapChildren(side ->
                    typeOf(side).isInteger() ? new Cast(translate(side), DataType.INT32, false) : translate(side));
        }
        Expr left = result.equals(DataType.INT64) ? widened(binary.left()) : translate(binary.left());
        return new Binary(binary.operator(), left, translate(binary.right()));
    }

    private Expr widened(Expr number) {
        DataType type = typeOf(number);
        return type.isInteger() && !type.isWide()
                ? new Cast(translate(number), DataType.INT64, false)
                : translate(number);
    }

    private boolean mixesTextLiteral(Expr expr) {
        return !(expr instanceof AggregateCall || expr instanceof Cast)
                && expr.children().stream()
                        .anyMatch(child -> child instanceof Literal literal && literal.value() instanceof String)
                && expr.children().stream()
                        .anyMatch(child ->
                                typeOf(child).isNumber() || typeOf(child).equals(DataType.DATE));
    }

    private DataType typeOf(Expr expr) {
        return Binder.bind(expr, input).type();
    }
}
