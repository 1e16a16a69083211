package scanlab.engine.sql;

import java.util.HashSet;
import java.util.Set;

/** Keeps the columns of one step apart: a second {@code qty} becomes {@code qty_1}. */
final class UniqueNames {
    private final Set<String> used = new HashSet<>();

    String claim(String wanted) {
        String name = wanted;
        for (int repeat = 1; !used.add(name); repeat++) {
            name = wanted + "_" + repeat;
        }
        return name;
    }
}
