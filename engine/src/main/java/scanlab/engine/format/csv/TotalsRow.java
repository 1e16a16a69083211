package scanlab.engine.format.csv;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.source.ScanCursor;

/**
 * Refuses a file that begins or ends with rows that are not data: a totals row, which would double every sum, or a note. A totals
 * row is known by its label, or else by its numbers. The blocks of one pass show their rows to this watch in file order.
 */
final class TotalsRow {
    private static final String TOTAL = "((grand|overall|sub)[ -]?)?"
            + "(totals?|sum|summe|gesamt(summe|ergebnis)?|totale|totaal|totalt|suma|summa|soma|toplam|razem|łącznie|celkem"
            + "|összesen|yhteensä|jumlah|tổng|σύνολο|итого?|всего|разом|المجموع|कुल|মোট|সর্বমোট|合计|总计|合計|総計|總計|합계)";
    private static final Pattern LABEL =
            Pattern.compile("(?iU)\\W*" + TOTAL + "( (général|general|geral|\\(.*\\)))?\\W*");
    /** Such as "Total for May" or "All regions". Data has such words too, so the numbers must bear them out. */
    private static final Pattern LOOSE_LABEL =
            Pattern.compile("(?iU)\\W*(" + TOTAL + "|all|overall)\\b.*|.* totals?\\W*");

    private static final Pattern STATISTIC = Pattern.compile("(?i)(average|avg|mean|median|count|min|max)\\W*");
    /** Fewer rows match the last row by chance too often. */
    private static final int LEAST_ROWS = 3;

    private static final int LONGEST_CELL = 100;

    private final CsvFile file;
    private final CsvLayout layout;
    private final Spellings spellings;
    private final List<Row> recentRows = new ArrayList<>();
    private @Nullable Row firstRow;

    /** @param cells all of them if the row could be a total; otherwise the first alone */
    private record Row(List<String> cells, long start, long end) {
        String firstCell() {
            return cells.get(0);
        }

        List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }

        boolean hasLabel(Pattern label) {
            return filled().stream().limit(1).anyMatch(label.asMatchPredicate());
        }
    }

    TotalsRow(CsvFile file, CsvLayout layout, Spellings spellings) {
        this.file = file;
        this.layout = layout;
        this.spellings = spellings;
    }

    void watch(RowIndex index, boolean textEnds) {
        if (firstRow == null && index.rows() > 0) {
            firstRow = rowAt(index, 0);
        }
        for (int row = Math.max(0, index.rows() - LEAST_ROWS - 1); row < index.rows(); row++) {
            recentRows.add(rowAt(index, row));
            if (recentRows.size() > LEAST_ROWS + 1) {
                recentRows.remove(0);
            }
        }
        if (textEnds && recentRows.size() > 1) {
            check(index);
        }
    }

    private Row rowAt(RowIndex index, int row) {
        String first = cell(index, row, 0);
        boolean wantsAll = row == index.rows() - 1
                || first.isEmpty()
                || LOOSE_LABEL.matcher(first).matches();
        List<String> cells = IntStream.range(0, wantsAll ? layout.columnCount() : 1)
                .mapToObj(column -> cell(index, row, column))
                .toList();
        return new Row(cells, index.position(row, 0), index.position(row, layout.columnCount()));
    }

    private static String cell(RowIndex index, int row, int column) {
        FieldRange field = index.field(row, column);
        return field.to() - field.from() > LONGEST_CELL ? "long text" : field.text();
    }

    private void check(RowIndex lastBlock) {
        int last = recentRows.size() - 1;
        Row lastRow = recentRows.get(last);
        // Tax, an average or the exporter's name may follow the total.
        for (int at = 1; at < last; at++) {
            Row row = recentRows.get(at);
            boolean isTotal = row.hasLabel(LABEL)
                    && hasOnlyNumbersAfterLabel(row)
                    && (lastRow.hasLabel(STATISTIC)
                            || lastRow.cells().stream().noneMatch(this::isNumber)
                            || addsUp(row, lastBlock));
            if (isTotal) {
                throw refusal(at, "a totals row");
            }
        }
        if ((lastRow.hasLabel(LABEL) && hasOnlyNumbersAfterLabel(lastRow)) || addsUp(lastRow, lastBlock)) {
            throw refusal(last, "a totals row");
        }
        if (isNote(lastRow)) {
            throw refusal(last, "a note");
        }
        if (firstRow != null && firstRow.hasLabel(LABEL) && addsUp(firstRow, lastBlock)) {
            throw file.errorAt(
                    firstRow.start(),
                    "the first row, " + shown(firstRow) + ", looks like a totals row."
                            + " Remove it, or pass --skip-below 0 to take every row as data.");
        }
    }

    private boolean hasOnlyNumbersAfterLabel(Row row) {
        Predicate<String> isFigure = cell -> isNumber(cell) || cell.startsWith("=");
        return row.filled().stream().anyMatch(isFigure)
                && row.filled().stream()
                        .allMatch(isFigure.or(Spellings::isPlaceholder).or(LABEL.asMatchPredicate()));
    }

    /** Words alone in the first column, set off by an empty line or standing below numbers. */
    private boolean isNote(Row lastRow) {
        String words = lastRow.firstCell();
        boolean isAlone = layout.columnCount() > 1 && lastRow.filled().equals(List.of(words));
        if (recentRows.size() <= LEAST_ROWS || !isAlone || isTyped(words)) {
            return false;
        }
        List<Row> above = recentRows.subList(0, LEAST_ROWS);
        long gap = lastRow.start() - above.get(LEAST_ROWS - 1).end();
        long usualGap = above.get(1).start() - above.get(0).end();
        return gap > usualGap || (words.contains(" ") && above.stream().allMatch(row -> isTyped(row.firstCell())));
    }

    /** Whether the row's numbers are the sums of those above it, or below a first row: all of them, or any after a label. */
    private boolean addsUp(Row row, RowIndex lastBlock) {
        List<StatedSum> sums = sumsStatedIn(row);
        sums.forEach(sum -> sum.add(lastBlock));
        if (lastBlock.rows() == 0 || lastBlock.position(0, 0) != layout.dataStart()) {
            // A sum is seldom less than a part of it, which spares nearly every file a second pass.
            if (!holds(row, sums, StatedSum::mayYetMatch)) {
                return false;
            }
            sums = sumsOverWholeFile(row);
        }
        int leastTerms = row.hasLabel(LOOSE_LABEL) || row.firstCell().isEmpty() ? 2 : LEAST_ROWS;
        return holds(row, sums, StatedSum::matches)
                && sums.stream().anyMatch(sum -> sum.matches() && sum.terms() >= leastTerms);
    }

    private boolean holds(Row row, List<StatedSum> sums, Predicate<StatedSum> test) {
        if (row.hasLabel(LOOSE_LABEL)) {
            return sums.stream().anyMatch(test);
        }
        boolean aloneLacksKey = recentRows.size() > LEAST_ROWS
                && recentRows.stream().allMatch(other -> other.firstCell().isEmpty() == other.equals(row));
        return sums.stream().allMatch(test) && sums.stream().anyMatch(sum -> aloneLacksKey || sum.isTelling());
    }

    private List<StatedSum> sumsOverWholeFile(Row row) {
        List<StatedSum> sums = sumsStatedIn(row);
        try (BlockChain chain = new BlockChain(file, layout, BlockChain.BLOCK_BYTES)) {
            BlockReader reader = new BlockReader(chain, null);
            while (reader.next() != ScanCursor.END) {
                sums.forEach(sum -> sum.add(reader.index()));
            }
        }
        return sums;
    }

    private List<StatedSum> sumsStatedIn(Row row) {
        LongPredicate isTerm = row.equals(firstRow) ? start -> start > row.start() : start -> start < row.start();
        List<StatedSum> sums = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            BigDecimal stated = spellings.numberOf(row.cells().get(column));
            if (stated != null) {
                sums.add(new StatedSum(column, stated, isTerm, spellings));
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

    private String shown(Row row) {
        return new Sighting(row.start(), String.join(String.valueOf(layout.separator()), row.cells())).quoted();
    }

    private ScanlabException refusal(int at, String what) {
        Row row = recentRows.get(at);
        boolean isLast = at == recentRows.size() - 1;
        return file.errorAt(
                row.start(),
                (isLast ? "the last row, " : "this row, ") + shown(row) + ", looks like " + what
                        + (isLast ? ". Leave it out" : ". Remove it or, if no data follows it, leave it all out")
                        + " with --skip-below "
                        + (layout.linesBelow() + recentRows.size() - at) + ". If it is data, "
                        + (layout.linesBelow() == 0 ? "" : "remove the lines below it and ") + "pass --skip-below 0.");
    }
}
