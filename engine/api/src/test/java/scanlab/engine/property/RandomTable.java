package scanlab.engine.property;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import scanlab.engine.api.Table;
import scanlab.engine.api.TableBuilder;
import scanlab.engine.column.DataType;

/** Tables that all have the same column names, and differ in size, widths, nulls, variety and extremes. */
final class RandomTable {
    static final List<String> WORDS = List.of(
            "",
            "a",
            "A",
            "ab",
            "b",
            " a ",
            "Dhaka",
            "dhaka",
            "ঢাকা",
            "চট্টগ্রাম",
            "北京",
            "é",
            "e\u0301",
            "Ünï",
            "😀",
            "\uFFFD",
            "7",
            "007",
            "-12",
            "1.50",
            "true",
            "2024-02-29",
            "a,b",
            "it's",
            "say \"hi\"",
            "two\nlines",
            "100%",
            "a_b",
            "back\\slash",
            "NULL",
            "12345678",
            "123456789",
            "the same long start 1",
            "the same long start 2");

    private final Dice dice;
    private final int rows;
    private final boolean hasExtremes;
    private final TableBuilder table = Table.builder();

    private RandomTable(Dice dice, int rows) {
        this.dice = dice;
        this.rows = rows;
        this.hasExtremes = dice.oneIn(3);
    }

    static Table next(Dice dice) {
        return next(
                dice,
                dice.oneIn(12)
                        ? dice.between(4000, 6000)
                        : dice.pick(0, 1, 2, 9, 40, 40, 40, 64, 64, 130, 130, 130, 130, 300, 300, 700));
    }

    static Table next(Dice dice, int rows) {
        return new RandomTable(dice, rows).build();
    }

    private Table build() {
        table.column("id", DataType.INT64, IntStream.range(0, rows).boxed().toList());
        add("k", dice.pick(DataType.INT8, DataType.INT16, DataType.INT32), () -> dice.between(-2, 5), 127, -128);
        add("n", DataType.INT32, () -> dice.between(-1000, 1000), Integer.MAX_VALUE, Integer.MIN_VALUE);
        add(
                "value",
                DataType.INT64,
                () -> dice.between(-50_000, 1_000_000),
                Long.MAX_VALUE,
                Long.MIN_VALUE,
                1L << 53,
                -1L << 40);
        add(
                "price",
                DataType.decimal(dice.pick(12, 18), 2),
                () -> BigDecimal.valueOf(dice.between(-500, 99_999), 2),
                new BigDecimal("9999999999.99"),
                new BigDecimal("-0.01"));
        // Sums of eighths are exact in any order.
        add("x", DataType.DOUBLE, () -> dice.between(-800, 800) / 8.0, Double.NaN, Double.POSITIVE_INFINITY, -0.0);
        add(
                "y",
                DataType.DOUBLE,
                () -> dice.between(-9999, 9999) / 7.0,
                Double.NaN,
                Double.NEGATIVE_INFINITY,
                Double.MAX_VALUE,
                Double.MIN_VALUE,
                1e20,
                -0.0,
                0.0);
        add("key", DataType.TEXT, () -> dice.pickFrom(WORDS), "x".repeat(300));
        add("নাম", DataType.TEXT, () -> dice.pickFrom(WORDS) + dice.between(0, rows), "");
        add(
                "date",
                DataType.DATE,
                () -> LocalDate.of(2023, 12, 1).plusDays(dice.below(120)),
                LocalDate.of(2, 1, 1),
                LocalDate.of(1969, 12, 31),
                LocalDate.of(9998, 12, 31));
        add(
                "sent at",
                DataType.TIMESTAMP,
                () -> LocalDateTime.of(2024, 1, 1, 0, 0).plusHours(dice.below(2000)),
                LocalDateTime.of(1969, 12, 31, 23, 59, 59, 999_999_000));
        add("paid", DataType.BOOLEAN, () -> dice.oneIn(3), true);
        add(
                "rating",
                DataType.FLOAT,
                () -> dice.between(-20, 50) / 10f,
                Float.NaN,
                Float.MAX_VALUE,
                Float.MIN_VALUE,
                16_777_216f,
                -0.0f);
        // These fall around the changes of the clocks in New York, and the end of a month.
        add(
                "seen",
                DataType.INSTANT.inZone(
                        ZoneId.of(dice.pick("UTC", "Asia/Dhaka", "America/New_York", "Australia/Lord_Howe"))),
                () -> Instant.parse(dice.pick("2024-03-10T07:00:00Z", "2024-11-03T06:00:00Z", "2024-02-01T00:00:00Z"))
                        .plusSeconds(1800L * dice.between(-30, 30)),
                Instant.parse("1969-12-31T23:59:59.999999Z"),
                Instant.parse("2200-07-01T00:00:00.5Z"));
        add(
                "starts",
                DataType.TIME,
                () -> LocalTime.of(dice.below(24), 15 * dice.below(4)),
                LocalTime.MIDNIGHT,
                LocalTime.of(23, 59, 59, 999_999_000));
        add(
                "tick",
                DataType.TIMESTAMP_NS,
                () -> LocalDateTime.of(2024, 1, 10, 12, 30).plusNanos(250L * dice.between(-20, 20)),
                LocalDateTime.of(1969, 12, 31, 10, 0, 0, 500),
                LocalDateTime.of(2261, 1, 1, 0, 0, 0, 1));
        // From 9.3 up, these need more than 64 bits.
        add(
                "amount",
                DataType.decimal(38, 18),
                () -> BigDecimal.valueOf(dice.between(-100, 200), dice.pick(1, 1, 1, 18)),
                new BigDecimal("12345678901234.567890123456789012"),
                new BigDecimal("-18.446744073709551616"));
        return table.build();
    }

    private void add(String name, DataType type, Supplier<Object> ordinary, Object... extremes) {
        int nullsInHundred = dice.pick(0, 0, 0, 0, 2, 2, 20, 20, 90, 100);
        int runLength = dice.pick(1, 1, 1, 50);
        List<Object> few = dice.oneIn(3) ? dice.several(1, 5, ordinary) : List.of();
        Object dominant = dice.oneIn(6) ? ordinary.get() : null;
        List<Object> values = new ArrayList<>();
        while (values.size() < rows) {
            Object value = few.isEmpty() ? ordinary.get() : dice.pickFrom(few);
            if (dice.below(100) < nullsInHundred) {
                value = null;
            } else if (hasExtremes && dice.oneIn(15)) {
                value = dice.pick(extremes);
            } else if (dominant != null && !dice.oneIn(5)) {
                value = dominant;
            }
            // Runs give row groups that differ, and so can be skipped.
            values.addAll(Collections.nCopies(Math.min(dice.between(1, runLength), rows - values.size()), value));
        }
        table.column(name, type, values);
    }
}
