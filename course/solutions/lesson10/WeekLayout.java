package lesson10;

import scanlab.engine.api.Table;

/** Sorting gives each row group a short span of dates, so that its statistics can rule it out. */
public class WeekLayout {
    public static Table arrange(Table orders) {
        return orders.sort("order_date");
    }

    /** A week is 2,800 rows. Larger groups waste rows at both its ends, and smaller ones make the footer grow. */
    public static int rowGroupRows() {
        return 1200;
    }
}
