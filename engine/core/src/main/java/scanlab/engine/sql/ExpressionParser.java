package scanlab.engine.sql;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.DataType;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.CaseWhen;
import scanlab.engine.expr.Cast;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.In;
import scanlab.engine.expr.Like;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.ValueCasts;
import scanlab.engine.sql.Token.Kind;

/**
 * The rules for expressions, from the operator that binds most loosely down to a single value. Each calls the next for
 * its operands, and that alone makes {@code a + b * c} multiply first.
 */
final class ExpressionParser {
    private static final Set<String> TIME_TYPES =
            Set.of("DATE", "TIME", "TIME_NS", "TIMESTAMP", "TIMESTAMP_NS", "TIMESTAMPTZ", "TIMESTAMPTZ_NS");

    private static final List<Operator> COMPARISONS =
            Stream.of(Operator.values()).filter(Operator::isComparison).toList();

    private final Tokens tokens;
    private int depth;

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    Expr expression() {
        return SqlLimits.check(or());
    }

    private Expr or() {
        return nested(() -> chain(this::and, List.of(Operator.OR)));
    }

    private Expr and() {
        return chain(this::comparison, List.of(Operator.AND));
    }

    private Expr comparison() {
        Expr left = predicate();
        while (true) {
            Operator operator = takeOneOf(COMPARISONS);
            if (operator != null) {
                left = new Binary(operator, left, predicate());
            } else if (tokens.skip("IS", "NULL")) {
                left = left.isNull();
            } else if (tokens.skip("IS", "NOT", "NULL")) {
                left = left.isNotNull();
            } else if (tokens.peek(0).is("IS")) {
                throw Refusals.of(tokens.text(
                        tokens.position(), tokens.position() + (tokens.peek(1).is("NOT") ? 3 : 2)));
            } else {
                return left;
            }
        }
    }

    private Expr predicate() {
        Expr value = sum();
        boolean negated = tokens.skip("NOT");
        Expr test;
        if (tokens.skip("BETWEEN")) {
            Expr low = sum();
            tokens.expect("AND");
            test = value.between(low, sum());
        } else if (tokens.skip("IN")) {
            test = new In(value, inBrackets(() -> tokens.listOf(this::or)));
        } else if (tokens.skip("LIKE")) {
            test = new Like(value, sum());
        } else if (negated) {
            throw tokens.unexpected("");
        } else {
            return value;
        }
        return negated ? test.not() : test;
    }

    private Expr sum() {
        return chain(this::product, List.of(Operator.ADD, Operator.SUBTRACT));
    }

    private Expr product() {
        return chain(this::prefixed, List.of(Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER));
    }

    /** NOT may stand wherever a value may, and takes all that follows up to the next AND or OR. */
    private Expr prefixed() {
        if (tokens.skip("NOT")) {
            return nested(this::comparison).not();
        }
        if (tokens.skip("-") || tokens.skip("+")) {
            String sign = tokens.peek(-1).value();
            return tokens.peek(0).kind() == Kind.NUMBER && !tokens.peek(1).is("::")
                    ? number(sign + tokens.take().value())
                    : number(sign + "1").times(nested(this::prefixed));
        }
        Expr value = primary();
        while (tokens.skip("::")) {
            value = value.cast(type());
        }
        return value;
    }

    private Expr primary() {
        Token token = tokens.peek(0);
        if (token.kind() == Kind.NUMBER || token.kind() == Kind.TEXT) {
            return tokens.take().kind() == Kind.NUMBER ? number(token.value()) : Literal.of(token.value());
        }
        if (tokens.skip("NULL") || tokens.skip("TRUE") || tokens.skip("FALSE")) {
            return token.is("NULL") ? Literal.NULL : Literal.of(token.is("TRUE"));
        }
        if (token.is("(")) {
            return inBrackets(this::or);
        }
        if (tokens.skip("CASE")) {
            return caseWhen();
        }
        if (tokens.skip("CAST", "(") || tokens.skip("TRY_CAST", "(")) {
            Expr value = or();
            tokens.expect("AS");
            Expr cast = new Cast(value, type(), token.is("TRY_CAST"));
            tokens.expect(")");
            return cast;
        }
        if (token.isAnyOf(TIME_TYPES) && tokens.peek(wordsOfType()).kind() == Kind.TEXT) {
            return time(type(), tokens.take().value());
        }
        String name = tokens.name();
        if (tokens.peek(0).is("(")) {
            Functions.requireKnown(token);
            return inBrackets(() -> call(name));
        }
        return new ColumnRef(tokens.skip(".") ? new ColumnId(name, tokens.anyName()) : ColumnId.of(name));
    }

    private Expr call(String name) {
        if (name.equalsIgnoreCase("count") && (tokens.peek(0).is(")") || tokens.skip("*"))) {
            return AggregateCall.COUNT_ROWS;
        }
        boolean distinct = !tokens.skip("ALL") && tokens.skip("DISTINCT");
        List<Expr> arguments = tokens.peek(0).is(")") ? List.of() : tokens.listOf(this::or);
        if (tokens.peek(0).is("ORDER")) {
            throw Refusals.of("ORDER BY inside " + name);
        }
        return Functions.call(name, distinct, arguments);
    }

    private Expr caseWhen() {
        Expr subject = tokens.peek(0).is("WHEN") ? null : or();
        List<CaseWhen.Branch> branches = new ArrayList<>();
        do {
            tokens.expect("WHEN");
            Expr when = or();
            tokens.expect("THEN");
            branches.add(new CaseWhen.Branch(subject == null ? when : subject.eq(when), or()));
        } while (tokens.peek(0).is("WHEN"));
        Expr otherwise = tokens.skip("ELSE") ? or() : Literal.NULL;
        tokens.expect("END");
        return new CaseWhen(branches, otherwise);
    }

    /** Such as {@code DECIMAL(9, 2)} or {@code TIMESTAMP WITH TIME ZONE}. */
    private DataType type() {
        if (tokens.peek(0).kind() != Kind.WORD) {
            throw tokens.unexpected(" A type belongs there.");
        }
        int start = tokens.position();
        IntStream.range(0, wordsOfType()).forEach(word -> tokens.take());
        if (tokens.peek(0).is("(")) {
            inBrackets(() -> tokens.listOf(tokens::take));
        }
        return DataType.parse(tokens.text(start, tokens.position()));
    }

    private int wordsOfType() {
        return tokens.peek(2).is("TIME") && tokens.peek(3).is("ZONE")
                ? 4
                : tokens.peek(1).is("PRECISION") ? 2 : 1;
    }

    /** Which instant a text stands for may depend on the query's zone, which is not known yet. */
    private static Expr time(DataType type, String text) {
        Object value = ValueCasts.cast(text, type);
        return type.kind() == DataType.Kind.INSTANT ? Literal.of(text).cast(type) : new Literal(value, type);
    }

    private static Literal number(String text) {
        if (text.contains("e") || text.contains("E")) {
            return Literal.of(Double.valueOf(text));
        }
        return text.contains(".") ? Literal.of(new BigDecimal(text)) : Literal.of(new BigInteger(text));
    }

    /** Reads {@code a + b + c - d} from left to right. A run of one operator is joined at once, and may be very long. */
    private Expr chain(Supplier<Expr> operand, List<Operator> operators) {
        Expr left = operand.get();
        for (Operator operator = takeOneOf(operators); operator != null; operator = takeOneOf(operators)) {
            List<Expr> run = new ArrayList<>(List.of(left));
            do {
                run.add(operand.get());
            } while (tokens.skip(operator.symbol()));
            left = Binary.chain(operator, run);
        }
        return left;
    }

    private @Nullable Operator takeOneOf(List<Operator> operators) {
        for (Operator operator : operators) {
            if (tokens.skip(operator.symbol())) {
                return operator;
            }
        }
        return null;
    }

    private <T> T inBrackets(Supplier<T> rule) {
        tokens.expect("(");
        T inside = rule.get();
        tokens.expect(")");
        return inside;
    }

    private Expr nested(Supplier<Expr> rule) {
        if (depth++ > SqlLimits.MAX_NESTING) {
            throw SqlLimits.tooDeep();
        }
        Expr inside = rule.get();
        depth--;
        return inside;
    }
}
