package scanlab.benchmarks.builtin.duckdb;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.sql.WiderQuestion;

/** Makes a {@link WiderQuestion} from DuckDB's own syntax tree, and has DuckDB write it out. */
public final class DuckWidening {
    private final JsonNode select;
    private final List<String> shown;
    private int hidden;

    private DuckWidening(JsonNode select, List<String> shown) {
        this.select = select;
        this.shown = shown;
    }

    /**
     * Empty if the question neither sorts its rows nor cuts its groups short.
     *
     * @param shown the names of the columns of DuckDB's answer to it
     */
    public static Optional<WiderQuestion> of(String sql, List<String> shown, ExecOptions options) throws SQLException {
        try (Connection connection = DuckConnection.open(options)) {
            JsonNode syntax = DuckJson.syntaxOf(connection, sql);
            DuckWidening widening = new DuckWidening(syntax.at("/statements/0/node"), shown);
            List<Integer> sortColumns = widening.selectSortKeys();
            JsonNode cut = widening.modifier("LIMIT_MODIFIER");
            if (sortColumns.isEmpty() && (cut.isMissingNode() || !widening.isGrouped())) {
                return Optional.empty();
            }
            ((ArrayNode) widening.select.get("modifiers")).removeIf(cut::equals);
            return Optional.of(new WiderQuestion(
                    DuckJson.sqlOf(connection, syntax),
                    shown.size(),
                    sortColumns,
                    rowCount(cut, "offset").orElse(0),
                    rowCount(cut, "limit").orElse(Long.MAX_VALUE)));
        }
    }

    private boolean isGrouped() {
        return !modifier("DISTINCT_MODIFIER").isMissingNode()
                || !select.path("group_expressions").isEmpty()
                || select.path("aggregate_handling").asText().equals("FORCE_AGGREGATES");
    }

    /** Adds each term of ORDER BY to the select list unless it names a column there, and returns their positions. */
    private List<Integer> selectSortKeys() {
        List<Integer> positions = new ArrayList<>();
        for (JsonNode order : modifier("ORDER_MODIFIER").path("orders")) {
            JsonNode key = order.path("expression");
            JsonNode names = key.path("column_names");
            int named = IntStream.range(0, shown.size())
                    .filter(column -> names.size() == 1 && names.get(0).asText().equalsIgnoreCase(shown.get(column)))
                    .max()
                    .orElse(-1);
            if (wholeNumber(key).isPresent()) {
                positions.add((int) wholeNumber(key).getAsLong() - 1);
            } else if (named >= 0) {
                positions.add(named);
            } else if (DuckJson.is(key, "STAR") && key.path("expr").isNull()) {
                IntStream.range(0, shown.size()).forEach(positions::add); // ORDER BY ALL
            } else if (select.get("select_list") instanceof ArrayNode items) {
                items.add(key);
                positions.add(shown.size() + hidden++);
            } else {
                throw new UnsupportedException("a referee for a UNION that is sorted by an expression.");
            }
        }
        return positions;
    }

    private JsonNode modifier(String type) {
        return select.path("modifiers")
                .valueStream()
                .filter(modifier -> DuckJson.is(modifier, type))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private static OptionalLong rowCount(JsonNode cut, String clause) {
        JsonNode count = cut.path(clause);
        if (count.isEmpty() || count.at("/literal/kind").asText().startsWith("NULL")) {
            return OptionalLong.empty();
        }
        if (wholeNumber(count).isEmpty() || !cut.path("limit_type").asText().equals("ROW_COUNT")) {
            throw new UnsupportedException("a referee for a LIMIT or OFFSET that is not a whole number of rows.");
        }
        return wholeNumber(count);
    }

    private static OptionalLong wholeNumber(JsonNode expression) {
        String digits = expression.at("/literal/text").asText();
        return expression.at("/literal/kind").asText().equals("INTEGER") && digits.matches("\\d+")
                ? OptionalLong.of(new BigInteger(digits)
                        .min(BigInteger.valueOf(Long.MAX_VALUE))
                        .longValue())
                : OptionalLong.empty();
    }
}
