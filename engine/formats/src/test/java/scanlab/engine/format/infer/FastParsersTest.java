package scanlab.engine.format.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.ValueText;

/** The fast parsers against their scalar version. */
class FastParsersTest {
    private interface Fast {
        long parse(byte[] bytes, int from, int to);
    }

    private final Random random = new Random(7);

    @Test
    void integers() {
        compare(DataType.INT64, FastParsers::integer, () -> Long.toString(random.nextLong() >> random.nextInt(4, 64)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 6, 15})
    void decimals(int scale) {
        compare(
                DataType.decimal(18, scale),
                (bytes, from, to) -> FastParsers.decimal(bytes, from, to, (byte) '.', scale),
                () -> BigDecimal.valueOf(random.nextLong() >> random.nextInt(4, 64), random.nextInt(scale + 1))
                        .toPlainString());
    }

    @Test
    void dates() {
        compare(DataType.DATE, FastParsers::isoDate, () -> randomDate().toString());
    }

    @Test
    void timestamps() {
        compare(
                DataType.TIMESTAMP,
                (bytes, from, to) -> FastParsers.isoTimestamp(bytes, from, to, false),
                () -> ValueText.of(
                        randomDate().atTime(LocalTime.ofNanoOfDay(random.nextLong(86_400_000) * 1_000_000))));
    }

    @Test
    void times() {
        compare(
                DataType.TIME,
                (bytes, from, to) -> FastParsers.time(bytes, from, to, false),
                () -> LocalTime.ofNanoOfDay(random.nextLong(1440) * 60_000_000_000L + random.nextInt(3) * 500_000_000L)
                        .toString());
    }

    @Test
    void instantsInNanoseconds() {
        compare(
                DataType.INSTANT_NS,
                (bytes, from, to) -> FastParsers.isoInstant(bytes, from, to, true),
                () -> Instant.EPOCH
                        .plusNanos(random.nextLong())
                        .atOffset(ZoneOffset.ofTotalSeconds(random.nextInt(-4, 5) * 9000))
                        .toString());
    }

    @Test
    void booleans() {
        compare(
                DataType.BOOLEAN,
                FastParsers::truth,
                () -> List.of("true", "FALSE", "t").get(random.nextInt(3)));
    }

    private LocalDate randomDate() {
        return LocalDate.of(1, 1, 1).plusDays(random.nextInt(3_650_000));
    }

    /** Sound values and damaged ones, with digits on both sides: a fast parser may decline, and may never differ. */
    private void compare(DataType type, Fast fast, Supplier<String> sound) {
        ValueParser plain = new ValueParser(type, Notation.PLAIN, true);
        int rounds = 10_000;
        int taken = 0;
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder(sound.get());
            if (round % 3 == 0) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        List.of("", "0", "3", "9", ".", "-", "/", ":", " ", "é").get(random.nextInt(10)));
            }
            byte[] bytes = ("12" + text + "5.".repeat(TextValues.PADDING / 2)).getBytes(UTF_8);
            long value = fast.parse(bytes, 2, bytes.length - TextValues.PADDING);
            if (value != FastParsers.UNUSUAL) {
                taken++;
                assertThat(JavaValues.fromLong(value, type)).as("%s", text).isEqualTo(plain.parse(text.toString()));
            }
        }
        assertThat(taken).isGreaterThan(rounds / 4);
    }
}
