package scanlab.engine.sql;

import java.util.List;
import java.util.OptionalLong;
import net.sf.jsqlparser.parser.CCJSqlParser;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SqlText;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.Source;

/** One parsed SELECT or DESCRIBE over one table. Immutable; parsing opens no file. */
public final class SqlQuery {
    /**
     * A query that shows all that it sorts by. Whoever checks an answer needs that to tell which rows tie.
     *
     * @param shownColumns how many of its first columns are those of the original query
     * @param sortColumns for each term of ORDER BY, its position in a row, from 0
     */
    public record Widened(String sql, int shownColumns, List<Integer> sortColumns) {}

    private final Tokens tokens;
    private final Select select;

    private SqlQuery(Tokens tokens) {
        this.tokens = tokens;
        this.select = SelectReader.read(tokens);
    }

    /** Throws {@link UnsupportedException} for SQL that scanlab lacks, and {@link ScanlabException} for bad syntax. */
    public static SqlQuery parse(String sql) {
        return new SqlQuery(Tokenizer.tokenize(sql));
    }

    /** Parses one expression, such as {@code qty * price AS total}. */
    public static Expr parseExpression(String text) {
        MaskedSql sql = new MaskedSql(Tokenizer.tokenize(text));
        Expr expr = SelectReader.item(sql, new ExpressionReader(sql, List.of()), sql.parse(CCJSqlParser::SelectItem))
                .orElseThrow(() -> Refusals.of("* as an expression"));
        sql.requireAllTaken();
        return expr;
    }

    /** The path or the name in FROM, without its quotes. */
    public String table() {
        return select.from().table();
    }

    /** Whether the question is for the columns of {@link #toPlan}, not its rows. */
    public boolean isDescribe() {
        return tokens.get(0).is("DESCRIBE");
    }

    public boolean hasOrderBy() {
        return !select.orderBy().isEmpty();
    }

    /** Whether GROUP BY or DISTINCT leaves the order of the rows open. */
    public boolean isGrouped() {
        return select.distinct() || !select.groupBy().isEmpty();
    }

    /** This query with its unselected sort keys added to the select list, no OFFSET, and {@code rows} as its LIMIT. */
    public Widened widen(Schema table, OptionalLong rows) {
        return new Widening(tokens, select).widen(new Planner(select, table), rows);
    }

    public OptionalLong limit() {
        return select.limit();
    }

    public long offset() {
        return select.offset();
    }

    /** The plan, not yet optimised, with {@code source} in the place of the table. Names and types have been checked. */
    public Plan toPlan(Source source) {
        return toPlan(ScanNode.of(source));
    }

    /** The same over the result of another plan. */
    public Plan toPlan(Plan input) {
        Plan plan = new Planner(select, input.schema()).plan(input);
        plan.schema();
        return plan;
    }

    /** The same SQL, without comments or a semicolon, over the table of this name. Any name is safe. */
    public String withTable(String name) {
        return withFrom(SqlText.quotedName(name));
    }

    /** Like {@link #withTable}, for a piece of SQL that the caller trusts, such as {@code read_parquet(?)}. */
    public String withFrom(String trustedSql) {
        Select.From from = select.from();
        String alias = from.impliedAlias() == null ? "" : " AS " + SqlText.quotedName(from.impliedAlias());
        return (tokens.text(0, from.start()) + " " + trustedSql + alias + " " + tokens.text(from.end(), tokens.size()))
                .strip();
    }

    /** The SQL as it was given. */
    @Override
    public String toString() {
        return tokens.sql();
    }
}
