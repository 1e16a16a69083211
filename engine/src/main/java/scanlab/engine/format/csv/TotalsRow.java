package scanlab.engine.format.csv;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.infer.FastParsers;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.source.ScanCursor;

/**
 * Refuses a file whose last row is not data: a totals row, which would double every sum, or a note. A totals row is
 * known by its label, or else by its numbers. The blocks of one pass show their rows to this watch in file order.
 */
final class TotalsRow {
    private static final Pattern LABEL = Pattern.compile("(?iU)\\W*((grand|overall|sub)[ -]?)?"
            + "(totals?|sum|summe|gesamt(summe)?|totale|totaal|totalt|suma|summa|toplam|razem|итого|всего"
            + "|মোট|সর্বমোট|合计|总计|合計|합계)( (général|general|geral|\\(.*\\)))?\\W*");

    private static final Pattern STATISTIC = Pattern.compile("(?i)(average|avg|mean|median|count|min|max)\\W*");

    /** Fewer rows, or a smaller sum, match the last row by chance too often. */
    private static final int LEAST_ROWS = 3;

    private static final BigInteger LEAST_SUM = BigInteger.valueOf(100);
    private static final int LONGEST_CELL = 100;

    private final CsvFile file;
    private final CsvLayout layout;
    private final Spellings spellings;
    private final List<String> lastRow = new ArrayList<>();
    private final Deque<RowEdges> recentRows = new ArrayDeque<>();
    private long lastRowPosition;

    private record RowEdges(String firstCell, long start, long end) {}

    TotalsRow(CsvFile file, CsvLayout layout, Spellings spellings) {
        this.file = file;
        this.layout = layout;
        this.spellings = spellings;
    }

    void watch(RowIndex index, boolean textEnds) {
        for (int row = Math.max(0, index.rows() - LEAST_ROWS - 1); row < index.rows(); row++) {
            recentRows.add(new RowEdges(
                    cell(index, row, 0), index.position(row, 0), index.position(row, layout.columnCount())));
            if (recentRows.size() > LEAST_ROWS + 1) {
                recentRows.removeFirst();
            }
        }
        if (index.rows() > 0) {
            lastRowPosition = index.position(index.rows() - 1, 0);
            lastRow.clear();
            for (int column = 0; column < layout.columnCount(); column++) {
                lastRow.add(cell(index, index.rows() - 1, column));
            }
        }
        if (textEnds && lastRowPosition > layout.dataStart()) {
            List<String> filled =
                    lastRow.stream().filter(cell -> !cell.isEmpty()).toList();
            if (isLabelAndNumbers(filled) || addsUp(index, filled)) {
                throw refusal("a totals row");
            }
            if (filled.size() == 1 && isNote()) {
                throw refusal("a note");
            }
        }
    }

    private static String cell(RowIndex index, int row, int column) {
        FieldRange field = index.field(row, column);
        return field.to() - field.from() > LONGEST_CELL ? "long text" : field.text();
    }

    private boolean isLabelAndNumbers(List<String> filled) {
        if (filled.isEmpty()) {
            return false;
        }
        boolean followsTotal = recentRows.stream()
                .anyMatch(row -> LABEL.matcher(row.firstCell()).matches());
        return (LABEL.matcher(filled.get(0)).matches()
                        || (followsTotal && STATISTIC.matcher(filled.get(0)).matches()))
                && filled.stream().anyMatch(cell -> isNumber(cell) || cell.startsWith("="))
                && filled.stream()
                        .skip(1)
                        .allMatch(cell -> isNumber(cell)
                                || cell.startsWith("=")
                                || Spellings.isPlaceholder(cell)
                                || LABEL.matcher(cell).matches());
    }

    /** Words alone in the first column, set off by an empty line or standing below numbers. */
    private boolean isNote() {
        String words = lastRow.get(0);
        if (recentRows.size() <= LEAST_ROWS || lastRow.size() == 1 || words.isEmpty() || isTyped(words)) {
            return false;
        }
        List<RowEdges> above = List.copyOf(recentRows).subList(0, LEAST_ROWS);
        long gap = lastRowPosition - above.get(LEAST_ROWS - 1).end();
        long usualGap = above.get(1).start() - above.get(0).end();
        return gap > usualGap || (words.contains(" ") && above.stream().allMatch(row -> isTyped(row.firstCell())));
    }

    /** Whether the row's numbers are their columns' sums: all of them, or any after a label such as "Total for May". */
    private boolean addsUp(RowIndex lastBlock, List<String> filled) {
        boolean isLabelled = !filled.isEmpty()
                && LABEL.matcher(filled.get(0).split(" ", 2)[0]).matches();
        // A sum is seldom less than a part of it, which spares nearly every file the pass below.
        List<Sum> parts = newSums();
        parts.forEach(sum -> sum.add(lastBlock));
        boolean hasAllRows = lastBlock.rows() > 0 && lastBlock.position(0, 0) == layout.dataStart();
        if (hasAllRows || !holds(parts, isLabelled, sum -> sum.stated.abs().compareTo(sum.found.abs()) >= 0)) {
            return hasAllRows && match(parts, isLabelled);
        }
        List<Sum> sums = newSums();
        try (BlockChain chain = new BlockChain(file, layout, BlockChain.BLOCK_BYTES)) {
            BlockReader reader = new BlockReader(chain, null);
            while (reader.next() != ScanCursor.END) {
                sums.forEach(sum -> sum.add(reader.index()));
            }
        }
        return match(sums, isLabelled);
    }

    private boolean match(List<Sum> sums, boolean isLabelled) {
        int leastTerms = lastRow.get(0).isEmpty() ? 2 : LEAST_ROWS;
        return holds(sums, isLabelled, sum -> sum.stated.compareTo(sum.found) == 0)
                && (isLabelled || sums.stream().anyMatch(sum -> sum.terms >= leastTerms));
    }

    private static boolean holds(List<Sum> sums, boolean isLabelled, Predicate<Sum> test) {
        return isLabelled
                ? sums.stream().anyMatch(test)
                : sums.stream().allMatch(test)
                        && sums.stream()
                                .anyMatch(
                                        sum -> sum.stated.unscaledValue().abs().compareTo(LEAST_SUM) >= 0);
    }

    private List<Sum> newSums() {
        List<Sum> sums = new ArrayList<>();
        for (int column = 0; column < lastRow.size(); column++) {
            BigDecimal stated = spellings.numberOf(lastRow.get(column));
            if (stated != null) {
                sums.add(new Sum(column, stated));
            }
        }
        return sums;
    }

    private boolean isNumber(String cell) {
        return spellings.numberOf(cell) != null;
    }

    private boolean isTyped(String cell) {
        return isNumber(cell) || spellings.isDate(cell);
    }

    private ScanlabException refusal(String what) {
        Sighting row = new Sighting(lastRowPosition, String.join(String.valueOf(layout.separator()), lastRow));
        return file.errorAt(
                lastRowPosition,
                "the last row, " + row.quoted() + ", looks like " + what + ". Leave it out with"
                        + " --skip-below " + (layout.linesBelow() + 1) + ". If it is data, "
                        + (layout.linesBelow() == 0 ? "" : "remove the lines below it and ") + "pass --skip-below 0.");
    }

    /** A number in the last row, and the sum of those above it. */
    private final class Sum {
        final int column;
        final BigDecimal stated;
        BigDecimal found = BigDecimal.ZERO;
        long terms;

        Sum(int column, BigDecimal stated) {
            this.column = column;
            this.stated = stated;
        }

        void add(RowIndex index) {
            for (int row = 0; row < index.rows() && index.position(row, 0) < lastRowPosition; row++) {
                BigDecimal number = numberAt(index, row);
                if (number != null && number.signum() != 0) {
                    found = found.add(number);
                    terms++;
                }
            }
        }

        private @Nullable BigDecimal numberAt(RowIndex index, int row) {
            FieldRange field = index.field(row, column);
            int scale = Math.max(0, found.scale());
            long usual = FastParsers.decimal(index.bytes(), field.from(), field.to(), (byte) '.', scale);
            if (usual != FastParsers.UNUSUAL) {
                return BigDecimal.valueOf(usual, scale);
            }
            return field.isEmpty() ? null : spellings.numberOf(field.text());
        }
    }
}
