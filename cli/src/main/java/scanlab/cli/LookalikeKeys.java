package scanlab.cli;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scanlab.engine.api.Table;
import scanlab.engine.expr.SqlText;

/** SQL keeps Dhaka and DHAKA apart, and also two ways of storing é that look the same. People seldom mean that. */
final class LookalikeKeys {
    private static final int MOST_EXAMPLES = 3;

    private LookalikeKeys() {}

    /** A sentence for each text column that has such keys. */
    static List<String> notesOn(Table answer) {
        List<String> notes = new ArrayList<>();
        List<List<@Nullable Object>> rows = answer.rows();
        for (int column = 0; column < answer.schema().size(); column++) {
            Map<String, Set<String>> spellings = new TreeMap<>();
            for (List<@Nullable Object> row : rows) {
                if (row.get(column) instanceof String key) {
                    spellings
                            .computeIfAbsent(
                                    composed(key.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT)),
                                    first -> new TreeSet<>())
                            .add(key);
                }
            }
            List<String> examples = spellings.values().stream()
                    .filter(keys -> keys.size() > 1)
                    .map(LookalikeKeys::describe)
                    .toList();
            if (!examples.isEmpty()) {
                notes.add("In \"" + answer.schema().field(column).name()
                        + "\", some values look alike but are kept apart: "
                        + String.join("; ", examples.subList(0, Math.min(MOST_EXAMPLES, examples.size())))
                        + (examples.size() > MOST_EXAMPLES
                                ? "; and " + (examples.size() - MOST_EXAMPLES) + " more."
                                : "."));
            }
        }
        return notes;
    }

    private static String describe(Set<String> keys) {
        boolean sameLetters =
                keys.stream().map(LookalikeKeys::composed).distinct().count() == 1;
        return keys.stream().limit(MOST_EXAMPLES).map(SqlText::quotedText).collect(Collectors.joining(" and "))
                + (sameLetters ? " differ only by how an accent is stored" : " differ only by letter case");
    }

    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
