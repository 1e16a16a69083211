package scanlab.engine.tools.convert;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.TextFiles;
import scanlab.engine.format.files.FileSources;

/** A file to write, and what its name asks for. */
record Target(Path path, String stem, String extension) {
    private static final Pattern NAME = Pattern.compile(
            "(.*)(\\.parquet|\\.(?:csv|json|jsonl|ndjson)(?:\\.gz)?)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final int LONGEST_PART = 40;

    static Target of(Path path) {
        Matcher name = NAME.matcher(String.valueOf(path.getFileName()));
        if (!name.matches()) {
            throw new ScanlabException(
                    "The name " + path + " does not say what to write. End it in .parquet, .csv, .json"
                            + " or .jsonl; .gz may follow the last three.");
        }
        return new Target(path, name.group(1), name.group(2));
    }

    FileFormat format() {
        return FileSources.formatOf(path);
    }

    boolean isGzip() {
        return TextFiles.isGzip(path);
    }

    /**
     * The file beside this one for a column's lists: orders.items.csv for orders.csv. Only letters and digits come from
     * the column's name, so no key can choose a folder.
     *
     * @param taken stems in use, in lower case because some disks do not tell cases apart
     */
    Target child(String column, Set<String> taken) {
        String safe = column.replaceAll("[^\\p{L}\\p{M}\\p{N}-]+", "_");
        String childStem = stem + "."
                + safe.substring(
                        0, safe.offsetByCodePoints(0, Math.min(LONGEST_PART, safe.codePointCount(0, safe.length()))));
        while (!taken.add(childStem.toLowerCase(Locale.ROOT))) {
            childStem += "_";
        }
        return new Target(path.resolveSibling(childStem + extension), childStem, extension);
    }
}
