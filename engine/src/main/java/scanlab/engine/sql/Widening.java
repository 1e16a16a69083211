package scanlab.engine.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Writes the SQL of {@link SqlQuery#widen} out of the user's own tokens, so that every engine reads it as it did them. */
record Widening(Tokens tokens, Select select) {
    SqlQuery.Widened widen(Planner planner, OptionalLong rows) {
        int from = select.from().start() - 1;
        int end = Math.min(startOf("LIMIT"), startOf("OFFSET"));
        StringBuilder sql =
                new StringBuilder(tokens.text(0, tokens.get(from - 1).is(",") ? from - 1 : from));
        List<String> terms = sortValues(startOf("ORDER") + 2, end);
        List<Integer> sortColumns = planner.sortColumns();
        for (int hidden = planner.outputCount(); sortColumns.contains(hidden); hidden++) {
            sql.append(", ").append(terms.get(sortColumns.indexOf(hidden)));
        }
        sql.append(' ').append(tokens.text(from, end));
        rows.ifPresent(count -> sql.append(" LIMIT ").append(count));
        return new SqlQuery.Widened(sql.toString(), planner.outputCount(), sortColumns);
    }

    /** Where a clause after FROM starts, or the end of the query if it has none. */
    private int startOf(String keyword) {
        return IntStream.range(select.from().end(), tokens.size())
                .filter(index -> isKeyword(index, keyword))
                .findFirst()
                .orElse(tokens.size());
    }

    /** The terms of ORDER BY, without their directions. */
    private List<String> sortValues(int start, int end) {
        List<String> terms = new ArrayList<>();
        int termStart = start;
        int brackets = 0;
        for (int index = start; index <= end; index++) {
            brackets += tokens.get(index).is("(") ? 1 : tokens.get(index).is(")") ? -1 : 0;
            if (index == end || (brackets == 0 && tokens.get(index).is(","))) {
                boolean placesNulls = tokens.get(index - 2).is("NULLS")
                        && (tokens.get(index - 1).is("FIRST")
                                || tokens.get(index - 1).is("LAST"));
                int last = index - (placesNulls ? 3 : 1);
                terms.add(tokens.text(termStart, isKeyword(last, "ASC") || isKeyword(last, "DESC") ? last : last + 1));
                termStart = index + 1;
            }
        }
        return terms;
    }

    private boolean isKeyword(int index, String keyword) {
        return tokens.get(index).is(keyword)
                && !tokens.get(index - 1).is("AS")
                && !tokens.get(index - 1).is(".");
    }
}
