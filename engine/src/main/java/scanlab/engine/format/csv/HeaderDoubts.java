package scanlab.engine.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.infer.Spellings;

/** Finds signs that a file's first line is not its header, or that its second is not data. */
final class HeaderDoubts {
    private static final int MOST_LINES_ABOVE = 30;
    private static final String OR_AS_IT_IS =
            ", or pass --skip-above 0 to take the first line as the header and all the rest as data.";

    private enum Kind {
        EMPTY,
        NUMBER,
        DATE,
        WORD
    }

    private final Head head;
    private final List<Head.Line> records;
    private final Spellings spellings;
    private final IntFunction<Long> lineAt;

    /** @param lineAt gives the line number of a position in the block */
    HeaderDoubts(Head head, Spellings spellings, IntFunction<Long> lineAt) {
        this.head = head;
        this.records = head.records();
        this.spellings = spellings;
        this.lineAt = lineAt;
    }

    void check() throws Malformed {
        checkForTitle();
        for (int row = Math.min(MOST_LINES_ABOVE, records.size() - 3); row >= 1; row--) {
            if (row == 1 || records.get(row).followsEmptyLine()) {
                checkForSecondHeader(row);
            }
        }
        checkForData();
    }

    /** A title fills fewer cells than the header below it, whether or not a spreadsheet has padded it with separators. */
    private void checkForTitle() throws Malformed {
        Head.Line first = head.first();
        int width = head.usualWidth();
        int used = head.body().stream()
                .filter(line -> line.width() == width)
                .mapToInt(Head.Line::usedWidth)
                .max()
                .orElse(0);
        // A first column with no name is how data frames are saved with their row labels.
        long named = first.filled() + (first.cell(0).isEmpty() ? 1 : 0);
        boolean isTooWide = first.usedWidth() > width
                && records.size() > 2
                && head.body().stream().allMatch(line -> line.width() <= width);
        if (named >= used && !isTooWide) {
            return;
        }
        for (Head.Line line :
                head.body().subList(0, Math.min(MOST_LINES_ABOVE, head.body().size()))) {
            if (line.filled() + (line.cell(0).isEmpty() ? 1 : 0) >= used && line.usedWidth() == used) {
                boolean isAllWords = line.cells().stream()
                        .map(this::kindOf)
                        .allMatch(kind -> kind == Kind.WORD || kind == Kind.EMPTY);
                if (isAllWords || (first.filled() == 1 && used > 2)) {
                    throw titleAbove(line);
                }
                return;
            }
        }
    }

    /** A row with words in all the columns that hold numbers or dates below it names them, or their units. */
    private void checkForSecondHeader(int row) throws Malformed {
        Head.Line line = records.get(row);
        int overTyped = 0;
        for (int column = 0; column < line.width(); column++) {
            Kind kind = kindOf(line.cell(column));
            if (kind == Kind.NUMBER || kind == Kind.DATE) {
                return;
            }
            overTyped += kind == Kind.WORD && typedKindBelow(row, column) != null ? 1 : 0;
        }
        boolean isFull = line.filled() == line.usedWidth()
                && line.usedWidth() >= head.first().usedWidth();
        if (overTyped >= 1
                && (line.width() > 1 || row == 1)
                && isFull
                && (line.followsEmptyLine() || (line.width() > 1 && isProseAbove(line)))) {
            throw titleAbove(line);
        }
        boolean hasOnlyUnits =
                line.cells().stream().filter(cell -> kindOf(cell) == Kind.WORD).count() == overTyped
                        && IntStream.range(0, line.width())
                                .anyMatch(column -> line.cell(column).isEmpty()
                                        && records.stream()
                                                .skip(2)
                                                .noneMatch(below ->
                                                        below.cell(column).isEmpty()));
        if (row == 1 && (overTyped >= 2 || (overTyped == 1 && hasOnlyUnits))) {
            throw new Malformed(
                    line.start(),
                    "this row has words above columns of numbers or dates, like a row of units"
                            + " or a second header. Remove it" + OR_AS_IT_IS);
        }
    }

    /** Whether the first line reads like "Sales, March 2024", which a comma cuts into as many cells as a header has. */
    private boolean isProseAbove(Head.Line line) {
        Head.Line first = head.first();
        boolean hasProseMarks = (first.spaced() && !line.spaced())
                || first.cell(0).startsWith("# ")
                || first.cells().stream().anyMatch(spellings::isDate);
        return hasProseMarks
                && line.cells().stream().noneMatch(cell -> cell.chars().anyMatch(Character::isDigit));
    }

    private void checkForData() throws Malformed {
        List<String> names = new ArrayList<>();
        for (int column = 0; column < head.first().width(); column++) {
            Kind kind = kindOf(head.first().cell(column));
            Kind below = kind == Kind.EMPTY ? null : typedKindBelow(0, column);
            if (below != null && below != kind) {
                return;
            }
            if (below != null) {
                names.add(head.first().cell(column));
            }
        }
        boolean areYears = names.stream().allMatch(name -> name.matches("(19|20)\\d\\d"));
        boolean areCounted = names.size() > 1
                && IntStream.of(0, 1)
                        .anyMatch(from -> IntStream.range(0, names.size())
                                .allMatch(index -> names.get(index).equals(Integer.toString(from + index))));
        if (!areYears && !areCounted) {
            throw new Malformed(
                    head.first().start(),
                    "the first row looks like data, not like column names. Pass --no-header" + OR_AS_IT_IS);
        }
    }

    private Malformed titleAbove(Head.Line header) {
        long line = lineAt.apply(header.start());
        return new Malformed(
                head.first().start(),
                "this looks like a title above the header, which seems to be on line " + line
                        + ". Leave it out with --skip-above " + (line - 1) + ", or name the separator with --separator"
                        + OR_AS_IT_IS);
    }

    /** NUMBER or DATE if all of a column's values below a row are of that kind. */
    private @Nullable Kind typedKindBelow(int row, int column) {
        Kind found = null;
        for (Head.Line line : records.subList(row + 1, records.size())) {
            Kind kind = kindOf(line.cell(column));
            if (kind == Kind.WORD || (kind != Kind.EMPTY && found != null && kind != found)) {
                return null;
            }
            found = kind == Kind.EMPTY ? found : kind;
        }
        return found;
    }

    private Kind kindOf(String cell) {
        if (cell.isEmpty()
                || Spellings.isPlaceholder(cell)
                || spellings.options().nullWords().contains(cell)) {
            return Kind.EMPTY;
        }
        if (spellings.numberOf(cell) != null) {
            return Kind.NUMBER;
        }
        return spellings.isDate(cell) ? Kind.DATE : Kind.WORD;
    }
}
