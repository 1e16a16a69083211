package scanlab.benchmarks.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.AllValue;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.TokenMgrException;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.statement.select.Limit;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/**
 * The order that a SELECT promises. An answer alone does not show which of its rows tie, since a question may sort by
 * what it does not select. So the referee is asked a wider question, with the sort keys as extra columns at its end.
 */
final class Ordering {
    /** More rows than any answer has, and far from overflow. */
    private static final long ALL_ROWS = 1L << 40;

    private final PlainSelect select;
    private final long offset;
    private final long limit;
    private final List<Integer> keyPositions = new ArrayList<>();
    private int extraColumns;
    private boolean sortsByAllColumns;

    private Ordering(PlainSelect select) {
        this.select = select;
        Limit written = select.getLimit();
        Expression skipped = select.getOffset() != null ? select.getOffset().getOffset() : null;
        offset = count(skipped == null && written != null ? written.getOffset() : skipped, 0);
        limit = count(written == null ? null : written.getRowCount(), ALL_ROWS);
        if (select.getOrderByElements() != null) {
            select.getOrderByElements().forEach(this::addKey);
        }
    }

    /** Empty when the question has one right set of rows, which may come in any order. */
    static Optional<Ordering> of(String sql) {
        try {
            if (!(CCJSqlParserUtil.newParser(sql).Statement() instanceof PlainSelect select)) {
                return Optional.empty();
            }
            // A LIMIT alone takes rows in file order, but groups have no such order: any of them will do.
            boolean cutsGroups = (select.getLimit() != null || select.getOffset() != null)
                    && (select.getGroupBy() != null || select.getDistinct() != null);
            return select.getOrderByElements() != null || cutsGroups
                    ? Optional.of(new Ordering(select))
                    : Optional.empty();
        } catch (ParseException | TokenMgrException e) {
            throw new ScanlabException("The referee cannot read this SQL: " + e.getMessage(), e);
        }
    }

    long offset() {
        return offset;
    }

    long limit() {
        return limit;
    }

    /** The wider question, for its first {@code rows} rows. */
    String sqlWithKeys(long rows) {
        select.setOffset(null);
        select.setLimit(rows >= ALL_ROWS ? null : new Limit().withRowCount(new LongValue(rows)));
        return select.toString();
    }

    List<@Nullable Object> withoutKeys(List<@Nullable Object> wideRow) {
        return wideRow.subList(0, wideRow.size() - extraColumns);
    }

    List<@Nullable Object> keysOf(List<@Nullable Object> wideRow) {
        if (sortsByAllColumns) {
            return wideRow;
        }
        List<@Nullable Object> keys = new ArrayList<>(wideRow.subList(wideRow.size() - extraColumns, wideRow.size()));
        keyPositions.forEach(position -> keys.add(wideRow.get(position - 1)));
        return keys;
    }

    private void addKey(OrderByElement element) {
        Expression key = element.getExpression();
        if (key instanceof LongValue position) {
            keyPositions.add((int) position.getValue());
        } else if (key instanceof AllValue || key.toString().equalsIgnoreCase("ALL")) {
            sortsByAllColumns = true;
        } else {
            extraColumns++;
            select.addSelectItem(meaningOf(key), new Alias("sort_key_" + extraColumns));
        }
    }

    /** In ORDER BY, a name means a selected column's alias before it means a column of the table. */
    private Expression meaningOf(Expression key) {
        for (SelectItem<?> item : select.getSelectItems()) {
            if (key instanceof Column name
                    && name.getTable() == null
                    && item.getAlias() != null
                    && item.getAlias().getUnquotedName().equalsIgnoreCase(name.getUnquotedColumnName())) {
                return item.getExpression();
            }
        }
        return key;
    }

    private static long count(@Nullable Expression written, long otherwise) {
        return written instanceof LongValue number ? Math.min(number.getValue(), ALL_ROWS) : otherwise;
    }
}
