package scanlab.engine.tools;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scanlab.engine.api.Table;
import scanlab.engine.expr.SqlText;

/** SQL keeps Dhaka and DHAKA apart, and also two ways of storing é that look the same. People seldom mean that. */
public final class LookalikeKeys {
    private static final int MOST_EXAMPLES = 3;

    private LookalikeKeys() {}

    /** A sentence for each text column that has such keys. */
    public static List<String> notesOn(Table answer) {
        List<List<@Nullable Object>> rows = answer.rows();
        List<String> notes = new ArrayList<>();
        for (int column = 0; column < answer.schema().size(); column++) {
            List<String> keys = new ArrayList<>();
            for (List<@Nullable Object> row : rows) {
                if (row.get(column) instanceof String key) {
                    keys.add(key);
                }
            }
            noteOn(answer.schema().field(column).name(), keys).ifPresent(notes::add);
        }
        return notes;
    }

    /** A sentence about one column, if some of these keys look alike. */
    public static Optional<String> noteOn(String column, Collection<String> keys) {
        Map<String, Set<String>> spellings = keys.stream()
                .collect(Collectors.groupingBy(
                        LookalikeKeys::fold, TreeMap::new, Collectors.toCollection(TreeSet::new)));
        List<Set<String>> alike =
                spellings.values().stream().filter(set -> set.size() > 1).toList();
        return noteOn(column, alike, alike.size());
    }

    /** The same sentence, from the first few of {@code count} sets of keys that look alike. */
    public static Optional<String> noteOn(String column, List<Set<String>> first, long count) {
        if (count == 0) {
            return Optional.empty();
        }
        return Optional.of("In \"" + column + "\", some values look alike but are kept apart: "
                + first.stream()
                        .limit(MOST_EXAMPLES)
                        .map(LookalikeKeys::describe)
                        .collect(Collectors.joining("; "))
                + (count > MOST_EXAMPLES ? "; and " + (count - MOST_EXAMPLES) + " more." : "."));
    }

    /** The one form that all keys which look alike have. */
    public static String fold(String key) {
        return composed(key.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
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
