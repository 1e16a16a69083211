package scanlab.benchmarks.builtin.shared;

import java.time.OffsetDateTime;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.SqlText;
import scanlab.engine.source.Source;
import scanlab.engine.text.PrintableText;

/**
 * Right or refused. Every library has its own idea of CSV: it trims or keeps a space, drops a row, or reads 12,50 as
 * 1250, all without a word. No list of such habits is ever whole. So before a library answers on a user's file, what it
 * reads is compared, off the clock, with what the shared path reads, and one differing cell makes it unsupported.
 */
public final class SameReading {
    private static final int LONGEST_SHOWN = 60;

    private SameReading() {}

    /** @param theirs the library's rows, each with one cell for each of {@code columns} */
    public static void require(
            String library, Iterator<List<@Nullable Object>> theirs, Source file, List<Integer> columns) {
        try (Stream<@Nullable Object[]> rows = ScannedRows.stream(file, columns)) {
            Iterator<@Nullable Object[]> ours = rows.iterator();
            long row = 0;
            while (ours.hasNext() && theirs.hasNext()) {
                row++;
                @Nullable Object[] expected = ours.next();
                List<@Nullable Object> actual = theirs.next();
                for (int index = 0; index < columns.size(); index++) {
                    int column = columns.get(index);
                    if (!isSame(actual.get(index), expected[column])) {
                        throw new UnsupportedException(library + " reads row " + row + " of the column \""
                                + file.schema().field(column).name() + "\" as " + shown(actual.get(index))
                                + ", not " + shown(expected[column]) + ".");
                    }
                }
            }
            if (ours.hasNext() || theirs.hasNext()) {
                throw new UnsupportedException(library + " finds " + (ours.hasNext() ? "fewer" : "more")
                        + " rows in this file than it has. Empty rows can cause that.");
            }
        }
    }

    private static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return (one instanceof OffsetDateTime instant && other instanceof OffsetDateTime otherInstant)
                ? instant.isEqual(otherInstant)
                : Objects.equals(one, other);
    }

    private static String shown(@Nullable Object value) {
        return value == null ? "null" : SqlText.quotedText(PrintableText.shortened(ValueText.of(value), LONGEST_SHOWN));
    }
}
