package scanlab.engine.plan;

import java.util.HashSet;
import java.util.Set;

/** Keeps the columns of one step apart: a second {@code qty} becomes {@code qty_1}. */
public final class UniqueNames {
    private final Set<String> used = new HashSet<>();

    public String claim(String wanted) {
        String name = wanted;
        for (int repeat = 1; !used.add(name); repeat++) {
            name = wanted + "_" + repeat;
        }
        return name;
    }
}
