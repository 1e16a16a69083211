package scanlab.engine.property;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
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

    private RandomTable(Dice dice) {
        this.dice = dice;
        this.rows = dice.oneIn(12)
                ? dice.between(4000, 6000)
                : dice.pick(0, 1, 2, 9, 40, 40, 40, 64, 64, 130, 130, 130, 130, 300, 300, 700);
        this.hasExtremes = dice.oneIn(3);
    }

    static Table next(Dice dice) {
        return new RandomTable(dice).build();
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
