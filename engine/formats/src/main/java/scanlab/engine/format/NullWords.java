package scanlab.engine.format;

import java.nio.file.Path;
import java.util.List;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;

/** The words that {@code --null} gives: {@code NA} for every column, and {@code age=-1} for one. */
public record NullWords(List<String> given) {
    public List<String> inEveryColumn() {
        return given.stream().filter(word -> !namesColumn(word)).toList();
    }

    public List<String> in(String column) {
        return given.stream()
                .filter(word -> isFor(column, word))
                .map(word -> word.substring(column.length() + 1))
                .toList();
    }

    /** A misspelt name would otherwise leave the column's gaps as values, with no sign of it. */
    public void requireColumns(Path path, List<String> columns) {
        for (String word : given) {
            if (namesColumn(word) && columns.stream().noneMatch(column -> isFor(column, word))) {
                String name = word.substring(0, word.indexOf('='));
                throw new ScanlabException("--null " + word + " names the column \"" + name + "\", and " + path
                        + " has none." + NearestNames.suggest(name, columns));
            }
        }
    }

    private static boolean namesColumn(String word) {
        return word.indexOf('=') > 0;
    }

    private static boolean isFor(String column, String word) {
        return namesColumn(word) && word.regionMatches(true, 0, column + "=", 0, column.length() + 1);
    }
}
