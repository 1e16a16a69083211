package scanlab.engine.expr.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Call;
import scanlab.engine.expr.Cast;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Like;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.ScalarFunction;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.ValueCasts;

/** The tuned loops against plain ways of saying the same. */
class ScalarVersionsTest {
    private final Random random = new Random(11);

    private static List<Object> evaluate(Expr expr, DataType type, List<?> inputs) {
        return evaluate(expr, Schema.of(new Field("x", type)), inputs);
    }

    private static List<Object> evaluate(Expr expr, Schema schema, List<?> inputs) {
        DataType type = schema.field(0).type();
        DataType resultType = TypeChecker.check(expr, schema).type();
        Values result = Evaluator.of(expr, schema)
                .evaluate(Batch.of(inputs.size(), List.of(JavaValues.toValues(inputs, type))));
        return IntStream.range(0, inputs.size())
                .mapToObj(row -> result.get(row, resultType))
                .toList();
    }

    private String textOf(String alphabet, int longest) {
        int[] letters = alphabet.codePoints().toArray();
        int[] chosen = random.ints(random.nextInt(longest + 1), 0, letters.length)
                .map(index -> letters[index])
                .toArray();
        return new String(chosen, 0, chosen.length);
    }

    @Test
    void likeAgreesWithARegularExpression() {
        List<String> texts =
                Stream.generate(() -> textOf("aabঢ😀", 12)).limit(200).toList();
        for (int trial = 0; trial < 1000; trial++) {
            String pattern = textOf("aabঢ😀%%%__", 6);
            Pattern regex = Pattern.compile(pattern.replace("%", ".*").replace("_", "."));

            assertThat(evaluate(new Like(new ColumnRef("x"), Literal.of(pattern)), DataType.TEXT, texts))
                    .as(pattern)
                    .isEqualTo(texts.stream()
                            .map(text -> regex.matcher(text).matches())
                            .toList());
        }
    }

    @Test
    void textFunctionsAgreeWithTheJdk() {
        List<String> texts = Stream.generate(() -> textOf(random.nextBoolean() ? "@AZ[`az{ 1" : "aZéЖঢ😀", 20))
                .limit(2000)
                .toList();

        assertThat(evaluate(call(ScalarFunction.UPPER), DataType.TEXT, texts))
                .isEqualTo(texts.stream()
                        .map(text -> text.toUpperCase(Locale.ROOT))
                        .toList());
        assertThat(evaluate(call(ScalarFunction.LOWER), DataType.TEXT, texts))
                .isEqualTo(texts.stream()
                        .map(text -> text.toLowerCase(Locale.ROOT))
                        .toList());
        assertThat(evaluate(call(ScalarFunction.LENGTH), DataType.TEXT, texts))
                .isEqualTo(texts.stream().map(text -> text.codePoints().count()).toList());
    }

    @Test
    void comparisonsWithAConstantHoldAtTheEndsOfTheRange() {
        List<Long> edges = List.of(Long.MIN_VALUE, Long.MIN_VALUE + 1, -1L, 0L, 1L, Long.MAX_VALUE - 1, Long.MAX_VALUE);
        for (Operator operator :
                Stream.of(Operator.values()).filter(Operator::isComparison).toList()) {
            for (long constant : edges) {
                assertThat(evaluate(
                                new Binary(operator, new ColumnRef("x"), Literal.of(constant)), DataType.INT64, edges))
                        .as("x %s %d", operator.symbol(), constant)
                        .isEqualTo(edges.stream()
                                .map(x -> operator.holds(Long.compare(x, constant)))
                                .toList());
            }
        }
    }

    @Test
    void fastCastsAgreeWithValueCasts() {
        List<DataType> types = List.of(
                DataType.INT8,
                DataType.INT32,
                DataType.INT64,
                DataType.INT128,
                DataType.decimal(5, 2),
                DataType.decimal(18, 6),
                DataType.decimal(38, 3),
                DataType.decimal(38, 18),
                DataType.decimal(22, 20),
                DataType.FLOAT,
                DataType.DOUBLE,
                DataType.TEXT);
        for (int trial = 0; trial < 20_000; trial++) {
            DataType from = types.get(random.nextInt(types.size()));
            DataType to = types.get(random.nextInt(types.size()));
            Object seed = trial % 10 == 0
                    ? textOf("-.0159e ", 5)
                    : BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(4));
            Object value = ValueCasts.castOrNull(seed, from);
            if (value != null) {
                assertThat(evaluate(new Cast(new ColumnRef("x"), to, true), from, Arrays.asList(value, null)))
                        .as("%s %s as %s", from, value, to)
                        .containsExactly(ValueCasts.castOrNull(value, to), null);
            }
        }
    }

    @Test
    void fastTimeCastsAgreeWithValueCasts() {
        for (String name : List.of("+05:45", "America/New_York", "Australia/Lord_Howe", "Pacific/Apia")) {
            ZoneId zone = ZoneId.of(name);
            // Apia skipped 30 December 2011. Quarters of an hour meet every change of the clocks in those years.
            List<LocalDateTime> times = IntStream.range(0, 40_000)
                    .mapToObj(step -> LocalDateTime.of(step % 50 == 0 ? 1969 : 2011, 3, 1, 0, 0)
                            .plusMinutes(15L * step)
                            .plusNanos(random.nextInt(1_000_000_000)))
                    .toList();
            List<DataType> types = List.of(
                    DataType.DATE,
                    DataType.TIME,
                    DataType.TIMESTAMP,
                    DataType.TIMESTAMP_NS,
                    DataType.INSTANT.inZone(zone),
                    DataType.INSTANT_NS.inZone(zone));
            for (DataType from : types) {
                List<Object> values =
                        times.stream().map(time -> ValueCasts.cast(time, from)).toList();
                for (DataType to : types.stream()
                        .filter(type -> ValueCasts.isPossible(from, type))
                        .toList()) {
                    assertThat(evaluate(
                                    new Cast(new ColumnRef("x"), to, false),
                                    new Schema(List.of(new Field("x", from)), zone),
                                    values))
                            .as("%s as %s in %s", from, to, zone)
                            .isEqualTo(values.stream()
                                    .map(value -> ValueCasts.cast(value, to))
                                    .toList());
                }
            }
        }
    }

    @Test
    void wideArithmeticAgreesWithBigIntegerOrGivesUpOnlyOnOverflow() {
        for (int trial = 0; trial < 60_000; trial++) {
            DataType type = random.nextBoolean() ? DataType.INT128 : DataType.decimal(38, 0);
            BigInteger x = nearAPowerOfTwo();
            BigInteger y = nearAPowerOfTwo();
            Operator operator =
                    List.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY).get(trial % 3);
            BigInteger exact = List.of(x.add(y), x.subtract(y), x.multiply(y)).get(trial % 3);
            Values result = new WideArithmetic(type)
                    .compute(
                            operator,
                            JavaValues.toValues(List.of(x), DataType.INT128),
                            JavaValues.toValues(List.of(y), DataType.INT128));
            assertThat(result == null ? null : WideValues.unscaled(result, 0))
                    .as("%s %s %s", x, operator, y)
                    .isEqualTo(ValueCasts.castOrNull(exact.abs(), type) == null ? null : exact);
        }
    }

    private BigInteger nearAPowerOfTwo() {
        int bits = random.nextInt(128);
        BigInteger magnitude = random.nextBoolean()
                ? new BigInteger(bits, random)
                : BigInteger.TWO.pow(bits).subtract(BigInteger.valueOf(bits == 127 ? 1 : random.nextInt(2)));
        return random.nextBoolean() ? magnitude : magnitude.negate();
    }

    private static Expr call(ScalarFunction function) {
        return new Call(function, List.of(new ColumnRef("x")));
    }
}
