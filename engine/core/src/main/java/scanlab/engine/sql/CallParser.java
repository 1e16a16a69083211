package scanlab.engine.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scanlab.engine.column.DataType;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.AggregateFunction;
import scanlab.engine.expr.Call;
import scanlab.engine.expr.CaseWhen;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.ScalarFunction;

/** The rules for calls of functions. SQL has a syntax of its own for several, and some are only a short way to say another. */
final class CallParser {
    private static final Map<String, ScalarFunction> SCALARS = new LinkedHashMap<>();
    private static final Map<String, AggregateFunction> AGGREGATES = new LinkedHashMap<>();
    private static final Set<String> SHORT_FORMS = new TreeSet<>(Set.of("extract", "nullif", "concat", "date"));
    private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("\\s*([-+]?\\d{1,18})\\s*([a-zA-Z]*)\\s*");

    private static final Map<String, String> OTHER_NAMES = Map.of(
            "len",
            "length",
            "substr",
            "substring",
            "ceiling",
            "ceil",
            "ifnull",
            "coalesce",
            "datediff",
            "date_diff",
            "datetrunc",
            "date_trunc",
            "mean",
            "avg",
            "var_samp",
            "variance",
            "stddev_samp",
            "stddev");

    static {
        Stream.of(AggregateFunction.values()).forEach(function -> AGGREGATES.put(function.sqlName(), function));
        Stream.of(ScalarFunction.values()).forEach(function -> SCALARS.put(function.sqlName(), function));
        // These two are operators in SQL.
        SCALARS.values().removeAll(Set.of(ScalarFunction.APPEND, ScalarFunction.ADD_INTERVAL));
    }

    private final Tokens tokens;
    private final Supplier<Expr> expression;

    CallParser(Tokens tokens, Supplier<Expr> expression) {
        this.tokens = tokens;
        this.expression = expression;
    }

    /** What follows a function's name. */
    Expr call(Token written) {
        String lower = written.value().toLowerCase(Locale.ROOT);
        String name = OTHER_NAMES.getOrDefault(lower, lower);
        AggregateFunction function = AGGREGATES.get(name);
        if (function != null) {
            return filtered(tokens.inBrackets(() -> aggregate(function)));
        }
        if (!SCALARS.containsKey(name) && !SHORT_FORMS.contains(name)) {
            throw Refusals.named(written)
                    .orElse(new UnsupportedException("the function " + written.value() + ". The functions are "
                            + Stream.of(AGGREGATES.keySet(), SCALARS.keySet(), SHORT_FORMS)
                                    .flatMap(Set::stream)
                                    .collect(Collectors.joining(", "))
                            + "."));
        }
        return tokens.inBrackets(() -> scalar(name));
    }

    private AggregateCall aggregate(AggregateFunction function) {
        if (function == AggregateFunction.COUNT && (tokens.peek(0).is(")") || tokens.skip("*"))) {
            return AggregateCall.COUNT_ROWS;
        }
        boolean distinct = !tokens.skip("ALL") && tokens.skip("DISTINCT");
        List<Expr> arguments = tokens.listOf(expression);
        if (tokens.peek(0).is("ORDER")) {
            throw Refusals.of("ORDER BY inside " + function.sqlName());
        }
        requireCount(function.sqlName(), arguments, function == AggregateFunction.QUANTILE_CONT ? 2 : 1);
        Object fraction = arguments.size() == 1
                ? (Object) 0.5
                : arguments.get(1) instanceof Literal literal ? literal.value() : null;
        if (!(fraction instanceof Number share && share.doubleValue() >= 0 && share.doubleValue() <= 1)) {
            throw new ScanlabException("quantile_cont needs a number from 0 to 1, not " + arguments.get(1) + ".");
        }
        // A repeat changes neither the least value nor the greatest.
        boolean matters = function != AggregateFunction.MIN && function != AggregateFunction.MAX;
        return new AggregateCall(function, arguments.get(0), distinct && matters, share.doubleValue());
    }

    /** Every aggregate passes over nulls, so FILTER has only to make the other rows null. */
    private Expr filtered(AggregateCall call) {
        if (!tokens.skip("FILTER", "(")) {
            return call;
        }
        tokens.skip("WHERE");
        Expr condition = expression.get();
        tokens.expect(")");
        return call.withChildren(
                List.of(new CaseWhen(List.of(new CaseWhen.Branch(condition, call.argument())), Literal.NULL)));
    }

    private Expr scalar(String name) {
        if (name.equals("extract")) {
            String part = tokens.anyName().toLowerCase(Locale.ROOT);
            tokens.expect("FROM");
            return Set.of("year", "month", "day").contains(part)
                    ? new Call(requireNonNull(SCALARS.get(part)), List.of(expression.get()))
                    : new Call(ScalarFunction.DATE_PART, List.of(Literal.of(part), expression.get()));
        }
        if (name.equals("trim") && tokens.peek(0).isAnyOf(Set.of("BOTH", "LEADING", "TRAILING"))) {
            Token side = tokens.take();
            return scalar(side.is("BOTH") ? "trim" : side.is("LEADING") ? "ltrim" : "rtrim");
        }
        List<Expr> arguments =
                tokens.peek(0).is(")") || tokens.peek(0).is("FROM") ? new ArrayList<>() : tokens.listOf(expression);
        if (name.endsWith("trim") && tokens.skip("FROM")) {
            arguments.add(0, expression.get());
        }
        if (name.equals("substring")
                && (tokens.peek(0).is("FROM") || tokens.peek(0).is("FOR"))) {
            arguments.add(tokens.skip("FROM") ? expression.get() : Literal.of(1));
            if (tokens.skip("FOR")) {
                arguments.add(expression.get());
            }
        }
        return switch (name) {
            case "date" -> requireCount(name, arguments, 1).cast(DataType.DATE);
            case "nullif" ->
                new CaseWhen(
                        List.of(new CaseWhen.Branch(
                                requireCount(name, arguments, 2).eq(arguments.get(1)), Literal.NULL)),
                        arguments.get(0));
            case "concat" ->
                arguments.stream()
                        .reduce(
                                Literal.of(""),
                                (text, next) -> new Call(
                                        ScalarFunction.APPEND,
                                        List.of(text, next.cast(DataType.TEXT).fillNull(""))));
            default -> new Call(requireNonNull(SCALARS.get(name)), arguments);
        };
    }

    /** What follows INTERVAL: {@code 3 DAY}, {@code '3' DAY}, {@code '3 days'} or {@code (n) DAY}. */
    Expr addInterval(Expr time, boolean isSubtracted) {
        Expr amount;
        String unit = "";
        if (tokens.peek(0).is("(")) {
            amount = tokens.inBrackets(expression);
        } else {
            Matcher parts = AMOUNT_AND_UNIT.matcher(tokens.take().value());
            if (!parts.matches()) {
                throw Refusals.of("an INTERVAL that is not a whole number of one unit");
            }
            amount = Literal.of(Long.parseLong(parts.group(1)));
            unit = parts.group(2);
        }
        return new Call(
                ScalarFunction.ADD_INTERVAL,
                List.of(
                        Literal.of(unit.isEmpty() ? tokens.name() : unit),
                        time,
                        isSubtracted ? amount.times(-1) : amount));
    }

    /** Returns the first argument. */
    private static Expr requireCount(String name, List<Expr> arguments, int count) {
        if (arguments.size() != count) {
            throw Refusals.of(name + " with " + arguments.size() + " arguments");
        }
        return arguments.get(0);
    }
}
