package scanlab.benchmarks.contenders.duckdb;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import scanlab.engine.expr.SortKey;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.LimitNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.TopKNode;

/**
 * Writes a plan as DuckDB's SQL. The user's own text never reaches DuckDB, so nothing runs but one SELECT on one file.
 * Columns are called c0, c1... by position, so no name is ever read as SQL, and names that differ only by letter case
 * stay apart. Each step is a subquery, which DuckDB's optimiser flattens.
 */
final class DuckSql {
    private final Schema input;

    private DuckSql(Schema input) {
        this.input = input;
    }

    static String columnName(int position) {
        return "c" + position;
    }

    /** @param table SQL for a table that has the used columns of the plan's file, named by position */
    static String of(Plan plan, String table) {
        if (plan instanceof ScanNode) {
            return "SELECT * FROM " + table;
        }
        Plan below = plan.inputs().get(0);
        return new DuckSql(below.schema()).step(plan, " FROM (" + of(below, table) + ") AS t");
    }

    /** The same answer with its ENUMs as plain text. The JDBC driver garbles an ENUM's characters past U+FFFF. */
    static String withoutEnums(String select, Schema answer) {
        return IntStream.range(0, answer.size())
                .mapToObj(position ->
                        columnName(position) + (answer.field(position).type().equals(DataType.TEXT) ? "::VARCHAR" : ""))
                .collect(Collectors.joining(", ", "SELECT ", " FROM (" + select + ") AS t"));
    }

    private String step(Plan plan, String from) {
        if (plan instanceof FilterNode filter) {
            return "SELECT *" + from + " WHERE " + condition(filter.condition());
        }
        if (plan instanceof ProjectNode project) {
            return select(project.columns()) + from;
        }
        if (plan instanceof AggregateNode aggregate) {
            StringJoiner groupBy = new StringJoiner(", ", " GROUP BY ", "").setEmptyValue(" GROUP BY ()");
            IntStream.rangeClosed(1, aggregate.keys().size())
                    .forEach(position -> groupBy.add(Integer.toString(position)));
            return select(Stream.concat(aggregate.keys().stream(), aggregate.aggregates().stream())
                            .toList())
                    + from
                    + groupBy;
        }
        if (plan instanceof SortNode sort) {
            return "SELECT *" + from + orderBy(sort.keys());
        }
        if (plan instanceof TopKNode top) {
            return "SELECT *" + from + orderBy(top.keys()) + " LIMIT " + top.count();
        }
        LimitNode limit = (LimitNode) plan;
        return "SELECT *" + from + (limit.count() == Long.MAX_VALUE ? "" : " LIMIT " + limit.count()) + " OFFSET "
                + limit.offset();
    }

    private String select(List<Expr> columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(position -> translate(columns.get(position)) + " AS " + columnName(position))
                .collect(Collectors.joining(", ", "SELECT ", ""));
    }

    private String orderBy(List<SortKey> keys) {
        // A constant orders nothing, and DuckDB would take a number for a position.
        StringJoiner terms = new StringJoiner(", ", " ORDER BY ", "").setEmptyValue("");
        keys.stream()
                .map(key -> key.withValue(translate(key.value())))
                .filter(key -> !key.value().columnNames().isEmpty())
                .forEach(key -> terms.add(key.toString()));
        return terms.toString();
    }

    /** In a WHERE, DuckDB compares by other code than it does for a value, and that code needs no care. */
    private Expr condition(Expr expr) {
        if (expr instanceof Not
                || (expr instanceof Binary binary && binary.operator().isLogical())) {
            return expr.mapChildren(this::condition);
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
                    : new ColumnRef(columnName(position));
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
