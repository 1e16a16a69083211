package lesson04;

import static scanlab.engine.api.Scanlab.col;

import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Table;

/** Say all that you want before collect(), and the scan reads only that. */
public class ByteBudget {
    public static Table itemsByDistrict(LazyTable orders) {
        return orders.filter(col("payment").eq("bKash"))
                .groupBy("district")
                .agg(col("qty").sum())
                .collect();
    }

    public static Table preview(LazyTable orders) {
        return orders.head(5).collect();
    }

    /** collect().compact() gives as small a table, but holds the wide one first. */
    public static Table load(LazyTable orders) {
        return orders.select("district", "qty", "price_paisa").collectCompact();
    }
}
