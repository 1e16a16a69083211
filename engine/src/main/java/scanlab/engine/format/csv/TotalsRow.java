package scanlab.engine.format.csv;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.source.ScanCursor;

/**
 * Refuses a file whose last row sums up the others, since counting it as data would double every sum. Such a row is
 * known by its label, or else by its numbers. The blocks of one pass show their rows to it in file order.
 */
final class TotalsRow {
    private static final Pattern LABEL = Pattern.compile("(?iu)\\W*((grand|overall|sub)[ -]?)?"
            + "(totals?|sum|summe|gesamt(summe)?|totale|totaal|totalt|suma|summa|toplam|razem|итого|всего|মোট|সর্বমোট|合计|总计|合計|합계)"
            + "( (général|general|geral|result|amount|sales|\\(.*\\)))?\\W*");

    /** Fewer terms or digits than these add up to the last row by chance too often. */
    private static final int LEAST_TERMS = 3;

    private static final int LEAST_DIGITS = 3;
    private static final int ROWS_KEPT = 8;
    private static final int LONGEST_CELL = 100;

    private final CsvFile file;
    private final CsvLayout layout;
    private final Spellings spellings;
    private List<String> lastRow = List.of();
    private long lastRowPosition;

    TotalsRow(CsvFile file, CsvLayout layout, Spellings spellings) {
        this.file = file;
        this.layout = layout;
        this.spellings = spellings;
    }

    void watch(RowIndex index, boolean textEnds) {
        if (index.rows() > 0) {
            lastRow = cells(index, index.rows() - 1);
            lastRowPosition = index.position(index.rows() - 1, 0);
        }
        if (textEnds && lastRowPosition > layout.dataStart() && (hasLabel() || (standsOut(index) && addsUp()))) {
            Sighting row = new Sighting(lastRowPosition, String.join(String.valueOf(layout.separator()), lastRow));
            throw file.errorAt(
                    lastRowPosition,
                    "the last row, " + row.quoted() + ", looks like a totals row. Leave it"
                            + " out with --skip-below 1, or pass --skip-below 0 if it is data.");
        }
    }

    /** "Total" first, and then only numbers and gaps. */
    private boolean hasLabel() {
        List<String> filled = lastRow.stream().filter(cell -> !cell.isEmpty()).toList();
        return filled.size() > 1
                && LABEL.matcher(filled.get(0)).matches()
                && filled.stream().skip(1).anyMatch(cell -> spellings.numberOf(cell) != null)
                && filled.stream()
                        .skip(1)
                        .allMatch(cell -> spellings.numberOf(cell) != null
                                || Spellings.isPlaceholder(cell)
                                || LABEL.matcher(cell).matches());
    }

    /** A cheap test that spares nearly every file the pass that {@link #addsUp} makes. */
    private boolean standsOut(RowIndex index) {
        Sums sums = new Sums();
        for (int row = Math.max(0, index.rows() - 1 - ROWS_KEPT); row < index.rows() - 1; row++) {
            sums.add(index, row);
        }
        boolean isWholeFile = index.rows() > 0 && index.position(0, 0) == layout.dataStart();
        return isWholeFile || sums.everyNumber((total, column) -> total.abs().compareTo(sums.sums[column].abs()) >= 0);
    }

    private boolean addsUp() {
        Sums sums = new Sums();
        try (BlockChain chain = new BlockChain(file, layout, BlockChain.BLOCK_BYTES)) {
            BlockReader reader = new BlockReader(chain, null);
            while (!sums.columns.isEmpty() && reader.next() != ScanCursor.END) {
                RowIndex index = reader.index();
                for (int row = 0; row < index.rows() && index.position(row, 0) < lastRowPosition; row++) {
                    sums.add(index, row);
                }
            }
        }
        return sums.everyNumber((total, column) -> total.compareTo(sums.sums[column]) == 0)
                && sums.columns.entrySet().stream()
                        .anyMatch(total -> sums.terms[total.getKey()] >= LEAST_TERMS
                                && total.getValue().stripTrailingZeros().precision()
                                                + (total.getValue().abs().intValue() >= 100 ? 2 : 0)
                                        >= LEAST_DIGITS);
    }

    private List<String> cells(RowIndex index, int row) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < layout.columnCount(); column++) {
            FieldRange field = index.field(row, column);
            cells.add(field.to() - field.from() > LONGEST_CELL ? "..." : field.text());
        }
        return cells;
    }

    /** Adds up the columns in which the last row has a number. */
    private final class Sums {
        final Map<Integer, BigDecimal> columns = new HashMap<>();
        final BigDecimal[] sums = new BigDecimal[lastRow.size()];
        final long[] terms = new long[lastRow.size()];

        Sums() {
            Arrays.fill(sums, BigDecimal.ZERO);
            for (int column = 0; column < lastRow.size(); column++) {
                BigDecimal number = spellings.numberOf(lastRow.get(column));
                if (number != null) {
                    columns.put(column, number);
                }
            }
        }

        void add(RowIndex index, int row) {
            for (int column : columns.keySet()) {
                BigDecimal number = spellings.numberOf(index.field(row, column).text());
                if (number != null && number.signum() != 0) {
                    sums[column] = sums[column].add(number);
                    terms[column]++;
                }
            }
        }

        boolean everyNumber(java.util.function.BiPredicate<BigDecimal, Integer> test) {
            return !columns.isEmpty()
                    && columns.entrySet().stream().allMatch(total -> test.test(total.getValue(), total.getKey()));
        }
    }
}
