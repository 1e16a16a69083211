package lesson06;

import static scanlab.engine.api.Scanlab.col;
import static scanlab.engine.api.Scanlab.collectAll;
import static scanlab.engine.api.Scanlab.count;

import java.util.List;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Table;

/** The engine sees all three plans before it reads, so it hands each batch of rows to all of them and keeps none. */
public class ShareScan {
    public static List<Table> report(LazyTable orders) {
        LazyTable ordersByDistrict = orders.groupBy("district").agg(count());
        LazyTable bkashItemsByChannel = orders.filter(col("payment").eq("bKash"))
                .groupBy("channel")
                .agg(col("qty").sum());
        LazyTable highestPriceByPayment =
                orders.groupBy("payment").agg(col("price_paisa").max());
        return collectAll(ordersByDistrict, bkashItemsByChannel, highestPriceByPayment)
                .tables();
    }
}
