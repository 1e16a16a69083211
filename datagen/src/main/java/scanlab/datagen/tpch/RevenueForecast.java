package scanlab.datagen.tpch;

import io.trino.tpch.LineItem;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scanlab.datagen.table.KnownQuestion;
import scanlab.datagen.table.Total;
import scanlab.engine.column.DataType;

/** Query 6: one sum over the 2% of rows that pass three filters. */
final class RevenueForecast {
    private static final String SQL = "SELECT sum(l_extendedprice * l_discount) AS revenue FROM {table}"
            + " WHERE l_shipdate >= DATE '1994-01-01' AND l_shipdate < DATE '1995-01-01'"
            + " AND l_discount BETWEEN 0.05 AND 0.07 AND l_quantity < 24";

    /** The answers at scales 0.01 and 1. */
    private static final Map<Long, List<String>> PUBLISHED =
            Map.of(60_000L, List.of("1193053.2253"), 6_000_000L, List.of("123141078.2283"));

    private RevenueForecast() {}

    static KnownQuestion question(LineItems table) {
        List<DataType> types = List.of(DataType.decimal(DataType.WIDE_DIGITS, 4));
        return new KnownQuestion("q6", SQL, types, () -> table.checked(answer(table), PUBLISHED));
    }

    private static List<List<@Nullable Object>> answer(LineItems table) {
        Total revenue = new Total();
        for (LineItem item : table.items()) {
            long discount = item.getDiscountPercent();
            if (LocalDate.ofEpochDay(item.getShipDate()).getYear() == 1994
                    && discount >= 5
                    && discount <= 7
                    && item.getQuantity() < 24) {
                revenue.add(BigInteger.valueOf(item.getExtendedPriceInCents()).multiply(BigInteger.valueOf(discount)));
            }
        }
        return List.of(KnownQuestion.row(revenue.sum(4)));
    }
}
