package lesson03;

import java.util.ArrayList;
import java.util.List;

/*
 * Turn a row loop into columns
 *
 * An order costs qty * price, plus a delivery charge: 6,000 paisa in Dhaka and 12,000 elsewhere. The method adds up the
 * cost of all orders. Its answer is right, but it first builds an object for every row.
 *
 * Rewrite it to work on the columns as they come, and to allocate nothing for each row: no row objects, no boxed
 * numbers, no temporary column. The check counts the bytes that a call on 200,000 rows allocates, and allows 20,000.
 *
 * Row i is qty[i], price[i] and district[i]. A district is a code: its name is districtNames[district[i]].
 *
 * Run: scanlab exercise check column-loop
 */
public class ColumnLoop {
    record Row(long qty, long price, String district) {}

    public static long invoice(int[] qty, int[] price, byte[] district, String[] districtNames) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < qty.length; i++) {
            rows.add(new Row(qty[i], price[i], districtNames[district[i]]));
        }
        long total = 0;
        for (Row row : rows) {
            total += row.qty() * row.price() + (row.district().equals("Dhaka") ? 6_000 : 12_000);
        }
        return total;
    }
}
