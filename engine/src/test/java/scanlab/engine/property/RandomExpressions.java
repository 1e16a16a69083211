package scanlab.engine.property;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scanlab.engine.expr.SqlText;

/** Well-typed SQL expressions over a {@link RandomTable}. In a template, {@code $I} stands for any integer, and so on. */
final class RandomExpressions {
    /** Integer, exact decimal, floating point, text (string), date, timestamp, boolean. */
    static final String TYPES = "IEFSDTB";

    private static final Map<Character, List<String>> COLUMNS = Map.of(
            'I', List.of("id", "k", "K", "n", "value"),
            'E', List.of("price"),
            'F', List.of("x", "y"),
            'S', List.of("key", "\"key\"", "নাম"),
            'D', List.of("date"),
            'T', List.of("\"sent at\""),
            'B', List.of("paid"));

    /** In these, {@code $A} is one type, the same throughout, and a small letter is a literal. */
    private static final List<String> OF_ANY_TYPE = List.of(
            "CASE WHEN $B THEN $A ELSE $A END",
            "CASE WHEN $B THEN $A WHEN $B THEN $A END",
            "CASE $I WHEN $i THEN $A WHEN $I THEN $A ELSE $A END",
            "CASE $S WHEN $s THEN $A ELSE NULL END",
            "coalesce($A, $A)",
            "coalesce($A, NULL, $a)");

    private static final Map<Character, List<String>> TEMPLATES = Map.of(
            'I',
                    List.of(
                            "($I + $I)",
                            "($I - $I)",
                            "($I * $I)",
                            "($I + $i * $I - $I)",
                            "($I % 7)",
                            "($I % $I)",
                            "(-n)",
                            "(-(id + $I))",
                            "abs($I)",
                            "round($I, -1)",
                            "length($S)",
                            "year($D)",
                            "month($D)",
                            "day($D)",
                            "month($T)",
                            "($D - $D)",
                            "TRY_CAST($S AS BIGINT)",
                            "CAST($E AS BIGINT)",
                            "TRY_CAST($F AS BIGINT)",
                            "TRY_CAST($I AS TINYINT)::BIGINT",
                            "CAST($B AS BIGINT)"),
            'E',
                    List.of(
                            "($E + $E)",
                            "($E - $I)",
                            "($E * $I)",
                            "($E * (1 - $e))",
                            "($E % 3)",
                            "(-price)",
                            "abs($E)",
                            "round($E)",
                            "round($E, 1)",
                            "round($E, -1)",
                            "coalesce($E, $I)",
                            "TRY_CAST($I AS DECIMAL(9, 2))",
                            "TRY_CAST($E AS DECIMAL(6, 1))",
                            "TRY_CAST($S AS DECIMAL(9, 1))",
                            "TRY_CAST(x AS DECIMAL(9, 2))"),
            'F',
                    List.of(
                            "($F + $F)",
                            "($F - $I)",
                            "($F * $F)",
                            "($F * $e)",
                            "($F / $F)",
                            "($I / $I)",
                            "(price / 4)",
                            "($F % 3)",
                            "abs($F)",
                            "(-x)",
                            "round($F)",
                            "round($F, 2)",
                            "CAST($I AS DOUBLE)",
                            "TRY_CAST($S AS DOUBLE)",
                            "coalesce($F, $I)"),
            'S',
                    List.of(
                            "upper($S)",
                            "lower($S)",
                            "CAST($I AS VARCHAR)",
                            "price::VARCHAR",
                            "CAST(y AS VARCHAR)",
                            "CAST($D AS TEXT)",
                            "CAST($T AS VARCHAR)",
                            "CAST($B AS VARCHAR)"),
            'D', List.of("($D + 30)", "($D - 1)", "CAST($T AS DATE)", "TRY_CAST(key AS DATE)"),
            'T', List.of("CAST($D AS TIMESTAMP)"),
            'B',
                    List.of(
                            "($A $= $A)",
                            "($A $= $a)",
                            "($A $= $a)",
                            "($a $= $A)",
                            "($F $= $I)",
                            "($D $= $T)",
                            "(date $= '2024-01-15')",
                            "(id $= 3 * 10)",
                            "($B AND $B)",
                            "($B OR $B)",
                            "($B OR $B AND NOT $B)",
                            "(NOT $B)",
                            "($A IS $!NULL)",
                            "($A $!IN ($a, $a, $a))",
                            "($A $!IN ($a, NULL))",
                            "($A $!IN ($A, $a))",
                            "($A $!BETWEEN $a AND $a)",
                            "($A $!BETWEEN $A AND $A)",
                            "($S $!LIKE $%)",
                            "($S $!LIKE $%)",
                            "($S LIKE $S)",
                            "TRY_CAST($S AS BOOLEAN)",
                            "CAST($I AS BOOLEAN)"));

    /**
     * These may compare 128-bit values. DuckDB 2.0.0.1 on Arm does that rightly only in WHERE and HAVING: over the HUGEINTs 0
     * to 30, it finds {@code sum((h <= h * h - 3)::INT)} to be 15. Elsewhere decimals are cast to nine digits first.
     */
    private static final List<String> ONLY_IN_WHERE = List.of(
            "$I $= $E",
            "$I $= $e",
            "$E $= $E",
            "price $= $e",
            "$E $= $e",
            "$E BETWEEN $e AND $I",
            "price $!IN ($e, $e, $i)");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(.)");

    private final Dice dice;

    RandomExpressions(Dice dice) {
        this.dice = dice;
    }

    char anyType() {
        return dice.oneIn(3) ? dice.pick('I', 'S') : TYPES.charAt(dice.below(TYPES.length()));
    }

    /** Never a bare literal, which in GROUP BY or ORDER BY would be a position. */
    String of(char type, int depth) {
        if (depth <= 0) {
            return dice.pickFrom(COLUMNS.get(type));
        }
        boolean generic = dice.oneIn(type == 'B' ? 12 : 5);
        String template = dice.pickFrom(generic ? OF_ANY_TYPE : TEMPLATES.get(type));
        char chosenType = generic ? type : anyType();
        boolean comparesDecimals = type == 'B' && chosenType == 'E';
        return fill(
                comparesDecimals ? template.replace("$A", "TRY_CAST($A AS DECIMAL(9, 2))") : template,
                chosenType,
                depth - 1);
    }

    String whereCondition() {
        return dice.oneIn(6) ? fill(dice.pickFrom(ONLY_IN_WHERE), 'E', 1) : of('B', dice.between(1, 3));
    }

    String fill(String template, char chosenType, int depth) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(
                        found -> Matcher.quoteReplacement(part(found.group(1).charAt(0), chosenType, depth)));
    }

    private String part(char code, char chosenType, int depth) {
        return switch (code) {
            case '=' -> dice.pick("=", "<>", "!=", "<", "<=", ">", ">=");
            case '!' -> dice.pick("", "", "NOT ");
            case '%' ->
                SqlText.quotedText(String.join(
                        "",
                        dice.several(
                                1,
                                3,
                                () -> dice.pick("%", "%", "_", "a", "D", "ka", "1", "ঢা", "北", "\\", "the same"))));
            case 'A' -> part(chosenType, chosenType, depth);
            case 'a' -> literal(chosenType);
            default ->
                Character.isLowerCase(code) || dice.oneIn(6)
                        ? literal(Character.toUpperCase(code))
                        : of(code, dice.below(depth + 1));
        };
    }

    private String literal(char type) {
        return switch (type) {
            case 'I' ->
                dice.pick(0, 1, 2, 3, -1, 5, 100, 127, 200, dice.between(-1000, 1000), 3_000_000_000L)
                        .toString();
            case 'E' -> dice.pick("0.5", "1.50", "-0.01", "2.0", "250.125", "0.07");
            case 'F' -> dice.pick("0e0", "1.5e0", "-2.5e1", "1e2", "'nan'::DOUBLE", "'inf'::DOUBLE");
            case 'S' -> SqlText.quotedText(dice.pickFrom(RandomTable.WORDS)) + dice.pick("", "", "::VARCHAR");
            case 'D' -> "DATE '" + LocalDate.of(2023, 12, 1).plusDays(dice.below(120)) + "'";
            case 'T' -> dice.pick("TIMESTAMP '2024-02-01 00:00:00'", "TIMESTAMP '2024-01-10 12:30:00.5'");
            default -> dice.pick("true", "false");
        };
    }
}
