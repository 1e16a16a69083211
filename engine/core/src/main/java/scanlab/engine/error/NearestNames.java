package scanlab.engine.error;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a misspelt name into a hint. */
public final class NearestNames {
    private static final int MOST_SUGGESTIONS = 3;

    private NearestNames() {}

    /** A sentence to append to a message, with its leading space; empty when there are no names to offer. */
    public static String suggest(String wrong, Collection<String> names) {
        String lower = wrong.toLowerCase(Locale.ROOT);
        String nearest = names.stream()
                .map(name -> Map.entry(name, editDistance(lower, name.toLowerCase(Locale.ROOT))))
                .sorted(Map.Entry.comparingByValue())
                .limit(MOST_SUGGESTIONS)
                .map(entry -> "\"" + entry.getKey() + "\"")
                .collect(Collectors.joining(", "));
        return nearest.isEmpty() ? "" : " The nearest names: " + nearest + ".";
    }

    private static int editDistance(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] current = new int[to.length() + 1];
            current[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = previous[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                current[j] = Math.min(replace, Math.min(previous[j], current[j - 1]) + 1);
            }
            previous = current;
        }
        return previous[to.length()];
    }
}
