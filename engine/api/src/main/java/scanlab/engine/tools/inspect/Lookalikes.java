package scanlab.engine.tools.inspect;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import scanlab.engine.tools.LookalikeKeys;

/** Collects one column's values that look alike from a grouping by their folded form, which spills when it must. */
final class Lookalikes {
    private static final int EXAMPLES = 3;

    /** The first few by their folded form, so that the note does not depend on the order of the groups. */
    private final TreeMap<String, Set<String>> examples = new TreeMap<>();

    private long count;

    void add(String least, String greatest) {
        count++;
        examples.put(LookalikeKeys.fold(least), new TreeSet<>(List.of(least, greatest)));
        if (examples.size() > EXAMPLES) {
            examples.pollLastEntry();
        }
    }

    Optional<String> note(String column) {
        return LookalikeKeys.noteOn(column, List.copyOf(examples.values()), count);
    }
}
