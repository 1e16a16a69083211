package lesson10;

import scanlab.engine.api.Table;

/*
 * Read under 5% for a week
 *
 * A year of orders, 146,000 rows in no particular order, is to be written as a Parquet file. Its readers always ask for
 * all the orders of seven days in a row:
 *
 *     SELECT * FROM 'orders.parquet' WHERE order_date BETWEEN '2025-03-10' AND '2025-03-16'
 *
 * Lay the file out so that such a query reads under 5% of its bytes. You choose the order of the rows, and how many go
 * into a row group. Keep every row and every column: order_id, order_date, customer_no and price_paisa.
 *
 * A reader first reads the file's footer, which gives the least and the greatest value of each column in each row group.
 * It skips the groups that cannot hold a match, and reads the others whole.
 *
 * Run: scanlab exercise check week-layout
 */
public class WeekLayout {
    /** The rows in the order in which they are written. */
    public static Table arrange(Table orders) {
        return orders;
    }

    public static int rowGroupRows() {
        return 131_072;
    }
}
