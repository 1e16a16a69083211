package scanlab.engine.property;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A query over the table {@code t} that has only one right answer.
 *
 * @param isOrdered whether that includes the order of its rows
 */
record RandomQuery(String sql, boolean isOrdered) {
    /** These come out the same whatever the order of the rows, so a query may filter and sort on them. */
    private static final List<String> EXACT_AGGREGATES = List.of(
            "count(*)",
            "count($A)",
            "count(DISTINCT $A)",
            "min($A)",
            "max($A)",
            "sum($I)",
            "sum($I)",
            "sum($E)",
            "sum(x)",
            "sum(DISTINCT $I)",
            "count(*) FILTER (WHERE $B)",
            "sum($E) FILTER (WHERE $B)",
            "sum($W)",
            "sum($B)",
            "(sum($I) - count(*))",
            "(sum($E) * 2)",
            "coalesce(max($I), 0)",
            "CASE WHEN count($A) > 3 THEN min($S) END");

    private static final List<String> ROUNDED_AGGREGATES = List.of(
            "avg($I)",
            "avg($E)",
            "avg(x)",
            "avg($W)",
            "sum(abs(rating))",
            "stddev(amount)",
            // DuckDB halves the gap between two long decimals as a double, and so loses their last digits.
            "median(amount)::DOUBLE",
            "sum(abs($F))",
            "variance(n)",
            "variance(x)",
            "stddev(price)",
            "stddev(k * 2)",
            "median($I)",
            "median(price)",
            "median(x)",
            "quantile_cont($I, 0.25)",
            // DuckDB finds the place in doubles, where 0.75 is exact and 0.9 is not.
            "quantile_cont(price, 0.75)",
            "avg(DISTINCT $I)",
            "median(abs(rating))",
            "(sum($I) / count(*))");

    static RandomQuery next(Dice dice) {
        return new Writer(dice).query();
    }

    private static final class Writer {
        private final Dice dice;
        private final RandomExpressions expressions;

        Writer(Dice dice) {
            this.dice = dice;
            this.expressions = new RandomExpressions(dice);
        }

        RandomQuery query() {
            String from = " FROM t" + (dice.oneIn(2) ? "" : " WHERE " + expressions.whereCondition());
            return switch (dice.below(12)) {
                case 8, 9, 10, 11 -> new RandomQuery(new RandomJoins(dice).query(), false);
                case 0, 1, 2 -> rows(from);
                case 3 -> distinct(from);
                default -> groups(from);
            };
        }

        private RandomQuery rows(String from) {
            List<String> items = dice.several(1, 4, () -> value(3));
            String select = "SELECT " + named(items) + (dice.oneIn(8) ? ", *" : "") + from;
            if (dice.oneIn(2)) {
                return new RandomQuery(select + limit(), true);
            }
            List<String> terms =
                    dice.several(0, 3, () -> dice.oneIn(2) ? value(1) : reference(items, dice.below(items.size())));
            terms.add("id");
            return new RandomQuery(select + orderBy(terms) + limit(), true);
        }

        /** With every column sorted on, rows that tie are equal, so this also serves to try sorts with ties. */
        private RandomQuery distinct(String from) {
            List<String> items = dice.several(1, dice.pick(2, 3, 3, 9), () -> value(2));
            return ordered(
                    "SELECT " + dice.pick("DISTINCT ", "DISTINCT ", "") + named(items) + from,
                    references(items, items.size()));
        }

        private RandomQuery groups(String from) {
            List<String> items = dice.several(0, 3, () -> value(1));
            int keys = items.size();
            String groupBy = keys == 0 ? "" : " GROUP BY " + String.join(", ", references(items, keys));
            items.addAll(dice.several(1, 3, () -> aggregate(EXACT_AGGREGATES)));
            List<String> terms =
                    dice.several(0, 1, () -> dice.oneIn(3) ? aggregate(EXACT_AGGREGATES) : reference(items, keys));
            terms.addAll(references(items, keys));
            items.addAll(dice.several(0, 2, () -> aggregate(ROUNDED_AGGREGATES)));
            List<String> having = dice.several(
                    0,
                    dice.pick(0, 0, 2),
                    () -> aggregate(
                            List.of("count(*) $= 2", "sum($I) $= $i", "min($A) $= $a", "c0 IS $!NULL", "c0 $= c0")));
            return ordered(
                    "SELECT " + named(items) + from + groupBy
                            + (having.isEmpty() ? "" : " HAVING " + String.join(" AND ", having)),
                    terms);
        }

        private RandomQuery ordered(String select, List<String> terms) {
            return terms.isEmpty() || dice.oneIn(2)
                    ? new RandomQuery(select, false)
                    : new RandomQuery(select + orderBy(terms) + limit(), true);
        }

        private String value(int mostDepth) {
            return expressions.of(expressions.anyType(), dice.below(mostDepth + 1));
        }

        private String aggregate(List<String> templates) {
            return expressions.fill(dice.pickFrom(templates), expressions.anyType(), dice.below(3));
        }

        private static String named(List<String> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(index -> items.get(index) + " AS c" + index)
                    .collect(Collectors.joining(", "));
        }

        private List<String> references(List<String> items, int count) {
            return IntStream.range(0, count)
                    .mapToObj(index -> reference(items, index))
                    .toList();
        }

        private String reference(List<String> items, int index) {
            return dice.pick("c" + index, Integer.toString(index + 1), items.get(index));
        }

        private String orderBy(List<String> terms) {
            return terms.stream()
                    .map(term ->
                            term + dice.pick("", " ASC", " DESC") + dice.pick("", "", " NULLS FIRST", " NULLS LAST"))
                    .collect(Collectors.joining(", ", " ORDER BY ", ""));
        }

        private String limit() {
            return (dice.oneIn(2) ? " LIMIT " + dice.pick(0, 1, 1, 3, 3, 10, 10, 100, 5000) : "")
                    + (dice.oneIn(8) ? " OFFSET " + dice.pick(1, 1, 2, 5, 100) : "");
        }
    }
}
