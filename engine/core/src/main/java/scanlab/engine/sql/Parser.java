package scanlab.engine.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.SortKey;
import scanlab.engine.sql.Token.Kind;

/**
 * A recursive-descent parser: each rule of the grammar is a method, which takes the tokens that belong to it.
 *
 * <pre>
 * select: SELECT [DISTINCT] item, ... FROM table [JOIN table ON expression]... [WHERE expression]
 *         [GROUP BY expression, ...] [HAVING expression] [ORDER BY term, ...] [LIMIT n] [OFFSET n]
 * </pre>
 */
final class Parser {
    /** These may name a column, but after a table they start a join. */
    private static final Set<String> JOIN_KINDS =
            Set.of("LEFT RIGHT FULL OUTER CROSS NATURAL SEMI ANTI ASOF POSITIONAL".split(" "));

    private final Tokens tokens;
    private final ExpressionParser expressions;

    Parser(Tokens tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
    }

    /** A whole query, after any DESCRIBE. {@code DESCRIBE t} is short for {@code DESCRIBE SELECT * FROM t}. */
    Select query(boolean isDescribe) {
        Token first = tokens.peek(0);
        if (tokens.skip("SELECT")) {
            if (tokens.skip("DISTINCT", "ON", "(")) {
                throw Refusals.of("DISTINCT ON");
            }
            boolean distinct = !tokens.skip("ALL") && tokens.skip("DISTINCT");
            List<Select.Item> items = selectList();
            int itemsEnd = tokens.position() - (tokens.peek(-1).is(",") ? 1 : 0);
            if (tokens.peek(0).kind() == Kind.NONE) {
                throw new UnsupportedException("a SELECT without FROM. Name a file, as in FROM 'orders.csv'.");
            }
            tokens.expect("FROM");
            return clauses(distinct, items, itemsEnd);
        }
        if (isDescribe) {
            return clauses(false, List.of(new Select.Star("")), tokens.position());
        }
        if (first.is("FROM") || first.isAnyOf(Refusals.STATEMENTS)) {
            throw new UnsupportedException(
                    "a statement that starts with " + first.upperCase() + ". Ask one SELECT or DESCRIBE.");
        }
        throw tokens.unexpected(" A query starts with SELECT or DESCRIBE.");
    }

    private Select clauses(boolean distinct, List<Select.Item> items, int itemsEnd) {
        List<Select.From> from = from();
        Expr where = tokens.skip("WHERE") ? expressions.expression() : null;
        List<Expr> groupBy = tokens.skip("GROUP", "BY") ? tokens.listOf(expressions::expression) : List.of();
        Expr having = tokens.skip("HAVING") ? expressions.expression() : null;
        List<Select.OrderTerm> orderBy = tokens.skip("ORDER", "BY") ? tokens.listOf(this::orderTerm) : List.of();
        int limitStart = tokens.position();
        OptionalLong offsetFirst = count("OFFSET");
        OptionalLong limit = count("LIMIT");
        long offset = offsetFirst.orElseGet(() -> count("OFFSET").orElse(0));
        tokens.expectEnd();
        return new Select(distinct, items, from, where, groupBy, having, orderBy, limit, offset, itemsEnd, limitStart);
    }

    /** As in DuckDB, a comma may follow the last item. */
    private List<Select.Item> selectList() {
        List<Select.Item> items = new ArrayList<>();
        do {
            if (tokens.skip("*")) {
                items.add(new Select.Star(""));
            } else if (tokens.peek(1).is(".") && tokens.peek(2).is("*")) {
                items.add(new Select.Star(tokens.take().value()));
                tokens.skip(".", "*");
            } else {
                items.add(new Select.Value(value()));
            }
        } while (tokens.skip(",") && !tokens.peek(0).is("FROM"));
        return items;
    }

    /** An expression, perhaps with an alias. */
    Expr value() {
        Expr value = expressions.expression();
        if (tokens.peek(0).kind() == Kind.TEXT) {
            // In DuckDB, UUID 'a0ee...' is a typed value, not the column uuid under another name.
            throw Refusals.of("the literal " + tokens.text(tokens.position() - 1, tokens.position() + 1));
        }
        String alias = alias();
        return alias == null ? value : value.as(alias);
    }

    /** After AS, any word is a name. */
    private @Nullable String alias() {
        if (!tokens.skip("AS")) {
            return tokens.peek(0).isName() ? tokens.take().value() : null;
        }
        return tokens.peek(0).is("FROM") ? tokens.name() : tokens.anyName();
    }

    private List<Select.From> from() {
        List<Select.From> tables = new ArrayList<>(List.of(table(false)));
        while (tokens.skip("JOIN") || tokens.skip("INNER", "JOIN")) {
            tables.add(table(true));
        }
        if (tokens.peek(0).is(",") || tokens.peek(0).isAnyOf(JOIN_KINDS)) {
            throw Refusals.of("any JOIN but an inner one with ON");
        }
        return tables;
    }

    /** A name, a path in quotes, or a bare {@code orders.csv}. */
    private Select.From table(boolean isJoined) {
        int start = tokens.position();
        if (tokens.skip("(")) {
            throw tokens.unexpected(" Put a path in single quotes.");
        }
        StringBuilder name = new StringBuilder(
                tokens.peek(0).kind() == Kind.TEXT ? tokens.take().value() : tokens.name());
        while (tokens.skip(".")) {
            name.append('.').append(tokens.anyName());
        }
        int end = tokens.position();
        Token next = tokens.peek(0);
        if (next.is("(")) {
            throw Refusals.of("the table function " + name);
        }
        if (next.kind() == Kind.SYMBOL && !next.is(",")) {
            throw tokens.unexpected(" Put a path in single quotes.");
        }
        String alias = next.is("ON") || next.is("INNER") || next.isAnyOf(JOIN_KINDS) ? null : alias();
        if (isJoined) {
            tokens.expect("ON");
        }
        return new Select.From(name.toString(), alias, isJoined ? expressions.expression() : Literal.TRUE, start, end);
    }

    private Select.OrderTerm orderTerm() {
        int start = tokens.position();
        Expr value = expressions.expression();
        String text = tokens.text(start, tokens.position());
        boolean descending = !tokens.skip("ASC") && tokens.skip("DESC");
        boolean nullsFirst = !tokens.skip("NULLS", "LAST") && tokens.skip("NULLS", "FIRST");
        return new Select.OrderTerm(new SortKey(value, descending, nullsFirst), text);
    }

    private OptionalLong count(String clause) {
        int start = tokens.position();
        if (!tokens.skip(clause)) {
            return OptionalLong.empty();
        }
        if (expressions.expression() instanceof Literal literal
                && literal.value() instanceof Long count
                && count >= 0) {
            return OptionalLong.of(count);
        }
        throw new UnsupportedException(tokens.text(start, tokens.position()) + ". Give a whole number, 0 or more.");
    }
}
