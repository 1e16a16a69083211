package scanlab.benchmarks.builtin.layouts;

import java.util.List;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.results.ColumnSize;

/** One way to hold the four columns of the question {@code bkash}. */
interface ObjectLayout {
    String DISTRICT = "district";
    String PAYMENT = "payment";
    String QTY = "qty";
    String PRICE = "price_paisa";

    Result bkash();

    /** Together the columns' deep sizes are all that the layout holds, but for a few bytes of its own. */
    List<ColumnSize> weigh();

    /** An array of primitives or of references. */
    static ColumnSize ofArray(String column, Object array) {
        long slots = Jol.shallow(array);
        return new ColumnSize(column, slots, slots + (array instanceof Object[] cells ? Jol.behindCells(cells) : 0));
    }
}
