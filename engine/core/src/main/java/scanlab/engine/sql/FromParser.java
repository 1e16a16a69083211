package scanlab.engine.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import scanlab.engine.expr.Literal;
import scanlab.engine.plan.JoinType;
import scanlab.engine.sql.Syntax.From;

/** The rules for what follows FROM: tables, joins and subqueries, and the queries that WITH gives a name. */
final class FromParser {
    /** These may name a column, but after a table they are no alias. */
    private static final Set<String> JOIN_WORDS =
            Set.of("ON INNER LEFT RIGHT FULL OUTER CROSS NATURAL SEMI ANTI ASOF POSITIONAL".split(" "));

    private static final List<JoinType> WRITTEN_TYPES =
            List.of(JoinType.INNER, JoinType.LEFT, JoinType.RIGHT, JoinType.FULL, JoinType.SEMI, JoinType.ANTI);

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Supplier<Syntax.Query> query;
    private final List<Syntax.Table> named = new ArrayList<>();

    /** What the WITH clauses around the current place define, the innermost first. */
    private final Deque<Syntax.Aliased> defined = new ArrayDeque<>();

    FromParser(Tokens tokens, ExpressionParser expressions, Supplier<Syntax.Query> query) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.query = query;
    }

    List<Syntax.Table> named() {
        return named;
    }

    /** Takes a WITH clause if one comes, and then the rest of the query, in which its names hold. */
    <T> T withNamedQueries(Supplier<T> rest) {
        if (tokens.skip("WITH", "RECURSIVE")) {
            throw Refusals.of("WITH RECURSIVE");
        }
        List<Syntax.Aliased> own = tokens.skip("WITH") ? tokens.listOf(this::namedQuery) : List.of();
        T result = rest.get();
        own.forEach(done -> defined.pop());
        return result;
    }

    private Syntax.Aliased namedQuery() {
        String name = tokens.name();
        List<String> columns = columnNames();
        tokens.expect("AS");
        var unusedHint = tokens.skip("MATERIALIZED") || tokens.skip("NOT", "MATERIALIZED");
        defined.push(new Syntax.Aliased(
                new Syntax.Derived(tokens.inBrackets(query), name, new AtomicInteger()), name, columns));
        return defined.element();
    }

    /** A comma is a join with no condition, which binds more loosely than any JOIN. */
    From from() {
        return tokens.listOf(this::joined).stream()
                .reduce((left, right) -> new Syntax.Join(left, right, JoinType.INNER, Literal.TRUE, List.of()))
                .orElseThrow();
    }

    private From joined() {
        From left = table();
        while (tokens.peek(0).is("JOIN")
                || (tokens.peek(0).isAnyOf(JOIN_WORDS) && !tokens.peek(0).is("ON"))) {
            if (tokens.peek(0).is("ASOF") || tokens.peek(0).is("POSITIONAL")) {
                throw Refusals.of(tokens.peek(0).upperCase() + " JOIN");
            }
            boolean isCross = tokens.skip("CROSS");
            boolean isNatural = !isCross && tokens.skip("NATURAL");
            JoinType type = WRITTEN_TYPES.stream()
                    .filter(written ->
                            !isCross && (tokens.skip(written.name(), "OUTER") || tokens.skip(written.name())))
                    .findFirst()
                    .orElse(JoinType.INNER);
            tokens.expect("JOIN");
            From right = table();
            if (isCross || isNatural || tokens.skip("USING")) {
                left = new Syntax.Join(
                        left,
                        right,
                        type,
                        Literal.TRUE,
                        isNatural ? null : isCross ? List.of() : tokens.inBrackets(() -> tokens.listOf(tokens::name)));
            } else {
                tokens.expect("ON");
                left = new Syntax.Join(left, right, type, expressions.expression(), List.of());
            }
        }
        return left;
    }

    private From table() {
        tokens.countTable();
        if (tokens.peek(0).is("(")) {
            return tokens.startsQuery(1)
                    ? aliased(
                            new Syntax.Derived(tokens.inBrackets(query), "", new AtomicInteger(1)),
                            "subquery_" + tokens.position())
                    : tokens.nested(() -> tokens.inBrackets(this::joined));
        }
        // A name, a path in quotes, or a bare orders.csv.
        int start = tokens.position();
        StringBuilder name = new StringBuilder(
                tokens.peek(0).kind() == Token.Kind.TEXT ? tokens.take().value() : tokens.name());
        while (tokens.skip(".")) {
            name.append('.').append(tokens.anyName());
        }
        Token next = tokens.peek(0);
        if (next.is("(")) {
            throw Refusals.of("the table function " + name);
        }
        if (next.kind() == Token.Kind.SYMBOL && !next.is(",") && !next.is(")")) {
            throw tokens.unexpected(" Put a path in single quotes.");
        }
        for (Syntax.Aliased known : defined) {
            if (known.alias().equalsIgnoreCase(name.toString()) && known.table() instanceof Syntax.Derived derived) {
                derived.uses().incrementAndGet();
                return aliased(known, known.alias());
            }
        }
        Syntax.Table table = new Syntax.Table(
                name.toString(),
                next.is("AS") || (next.isName() && !next.isAnyOf(JOIN_WORDS)),
                start,
                tokens.position());
        named.add(table);
        return aliased(table, table.stem());
    }

    private From aliased(From table, String otherwise) {
        Optional<String> alias = tokens.peek(0).isAnyOf(JOIN_WORDS) ? Optional.empty() : tokens.alias();
        return new Syntax.Aliased(table, alias.orElse(otherwise), alias.isPresent() ? columnNames() : List.of());
    }

    private List<String> columnNames() {
        return tokens.peek(0).is("(") ? tokens.inBrackets(() -> tokens.listOf(tokens::name)) : List.of();
    }
}
