package scanlab.benchmarks.contenders.tablesaw;

import java.util.HashMap;
import java.util.Map;
import scanlab.benchmarks.contenders.teaching.Lesson;
import scanlab.benchmarks.contenders.teaching.Lesson.Sales;
import scanlab.benchmarks.contest.Result;
import scanlab.engine.column.Schema;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** The lesson's two questions, written by hand for Tablesaw's row API, and {@code invoice} for its columns too. */
final class TablesawLesson {
    private final Table orders;
    private final String district;
    private final String payment;
    private final String qty;
    private final String price;

    TablesawLesson(Table orders, Schema schema) {
        this.orders = orders;
        this.district = Tables.columnName(schema.indexOf("district"));
        this.payment = Tables.columnName(schema.indexOf("payment"));
        this.qty = Tables.columnName(schema.indexOf("qty"));
        this.price = Tables.columnName(schema.indexOf("price_paisa"));
    }

    /** The product is a temporary column of doubles, as long as the table. */
    Result invoiceByColumns(String capital) {
        double goods =
                orders.numberColumn(qty).multiply(orders.numberColumn(price)).sum();
        ColumnWork.requireExact(goods);
        long inCapital = orders.stringColumn(district).countOccurrences(capital);
        long charges = inCapital * Lesson.CHARGE_IN_CAPITAL + (orders.rowCount() - inCapital) * Lesson.CHARGE_ELSEWHERE;
        return Lesson.invoice((long) goods + charges, orders.rowCount());
    }

    Result invoiceByRows(String capital) {
        long total = 0;
        for (Row row : orders) {
            total += amountOf(row)
                    + (row.getString(district).equals(capital) ? Lesson.CHARGE_IN_CAPITAL : Lesson.CHARGE_ELSEWHERE);
        }
        return Lesson.invoice(total, orders.rowCount());
    }

    Result bkashByRows() {
        Map<String, Sales> byDistrict = new HashMap<>();
        for (Row row : orders) {
            if (row.getString(payment).equals(Lesson.BKASH_PAYMENT)) {
                byDistrict
                        .computeIfAbsent(row.getString(district), first -> new Sales())
                        .add(amountOf(row));
            }
        }
        return Lesson.bkash(byDistrict);
    }

    private long amountOf(Row row) {
        return (long) row.getInt(qty) * row.getInt(price);
    }
}
