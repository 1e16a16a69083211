package scanlab.datagen.tpch;

import static scanlab.engine.column.DataType.DOUBLE;
import static scanlab.engine.column.DataType.INT64;
import static scanlab.engine.column.DataType.TEXT;
import static scanlab.engine.column.DataType.WIDE_DIGITS;

import io.trino.tpch.LineItem;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import scanlab.datagen.table.KnownQuestion;
import scanlab.datagen.table.Total;
import scanlab.engine.column.DataType;

/** Query 1: eight aggregates over nearly every row, in four groups. An object holds one group's totals. */
final class PricingSummary {
    private static final String SQL = "SELECT l_returnflag, l_linestatus, sum(l_quantity) AS sum_qty,"
            + " sum(l_extendedprice) AS sum_base_price,"
            + " sum(l_extendedprice * (1 - l_discount)) AS sum_disc_price,"
            + " sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)) AS sum_charge,"
            + " avg(l_quantity) AS avg_qty, avg(l_extendedprice) AS avg_price, avg(l_discount) AS avg_disc,"
            + " count(*) AS count_order FROM {table} WHERE l_shipdate <= DATE '1998-09-02'"
            + " GROUP BY l_returnflag, l_linestatus ORDER BY l_returnflag, l_linestatus";
    private static final long LAST_DAY = LocalDate.of(1998, 9, 2).toEpochDay();

    /** The count and the charge of group A/F, at scales 0.01 and 1. */
    private static final Map<Long, List<String>> PUBLISHED =
            Map.of(60_000L, List.of("14876", "526165934.000839"), 6_000_000L, List.of("1478493", "55909065222.827692"));

    private final Total quantity = new Total();
    private final Total price = new Total();
    private final Total discount = new Total();
    private final Total discountedPrice = new Total();
    private final Total charge = new Total();

    private PricingSummary() {}

    static KnownQuestion question(LineItems table) {
        List<DataType> types = List.of(TEXT, TEXT, sum(2), sum(2), sum(4), sum(6), DOUBLE, DOUBLE, DOUBLE, INT64);
        return new KnownQuestion("q1", SQL, types, () -> table.checked(answer(table), PUBLISHED));
    }

    private static DataType sum(int scale) {
        return DataType.decimal(WIDE_DIGITS, scale);
    }

    private static List<List<@Nullable Object>> answer(LineItems table) {
        Map<String, PricingSummary> groups = new TreeMap<>();
        for (LineItem item : table.items()) {
            if (item.getShipDate() <= LAST_DAY) {
                groups.computeIfAbsent(item.getReturnFlag() + item.getStatus(), first -> new PricingSummary())
                        .add(item);
            }
        }
        List<List<@Nullable Object>> answer = new ArrayList<>();
        groups.forEach((letters, group) -> answer.add(group.toRow(letters.substring(0, 1), letters.substring(1))));
        return answer;
    }

    private void add(LineItem item) {
        BigInteger cents = BigInteger.valueOf(item.getExtendedPriceInCents());
        BigInteger discounted = cents.multiply(BigInteger.valueOf(100 - item.getDiscountPercent()));
        quantity.add(item.getQuantity() * 100);
        price.add(cents);
        discount.add(item.getDiscountPercent());
        discountedPrice.add(discounted);
        charge.add(discounted.multiply(BigInteger.valueOf(100 + item.getTaxPercent())));
    }

    private List<@Nullable Object> toRow(String returnFlag, String lineStatus) {
        return KnownQuestion.row(
                returnFlag,
                lineStatus,
                quantity.sum(2),
                price.sum(2),
                discountedPrice.sum(4),
                charge.sum(6),
                quantity.mean(2),
                price.mean(2),
                discount.mean(2),
                quantity.count());
    }
}
