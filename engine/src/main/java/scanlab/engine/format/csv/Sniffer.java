package scanlab.engine.format.csv;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scanlab.engine.column.Schema;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.infer.Spellings;

/** Settles a file's layout from its first records and from what the user has said. */
final class Sniffer {
    private static final int HEAD_BYTES = 64 << 10;
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    /** In order of trust: a comma in every row may be a decimal comma, while a tab in every row is no accident. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

    /** A byte-order mark, then the line by which Excel is told the separator. */
    private static final Pattern PREAMBLE =
            Pattern.compile("(?:" + BYTE_ORDER_MARK + ")?(?i:\"?sep=([\\t -~&&[^\"]])\"?\\1*(?:\\r\\n|\\r|\\n))?");

    private static final Pattern OTHER_FORMAT = Pattern.compile("(?i)(\\[\\s*)?\\{\\s*\"|<(!doctype|html|\\?xml)");
    private static final Pattern COMMA_NUMBER = Pattern.compile("[-+]?[\\d.]+(,\\d+)?");

    private final CsvFile file;
    private final ReadOptions options;
    private final Block block;
    private final Lines lines;

    private Sniffer(CsvFile file, ReadOptions options, Block block, Lines lines) {
        this.file = file;
        this.options = options;
        this.block = block;
        this.lines = lines;
    }

    static CsvLayout sniff(CsvFile file, ReadOptions options) {
        try (TextBytes text = file.open();
                Lines lines = new Lines(file)) {
            Block block = new Block(text, Long.MAX_VALUE);
            long start = lines.startAfter(Objects.requireNonNullElse(options.skipAbove(), 0));
            text.release(start);
            block.load(start, HEAD_BYTES);
            try {
                return new Sniffer(file, options, block, lines).layout();
            } catch (Malformed e) {
                throw file.errorAt(block.offset() + e.position(), e.reason());
            }
        }
    }

    private CsvLayout layout() throws Malformed {
        Head head = readHead();
        if (head.records().isEmpty()) {
            throw head.fault() != null ? head.fault() : new Malformed(0, "there is no header and there are no rows.");
        }
        Head.Line first = head.first();
        block.requireUtf8(first.start(), first.next());
        if (first.cells().stream().anyMatch(cell -> cell.indexOf(0) >= 0) && !options.noHeader()) {
            throw new Malformed(
                    0,
                    "the header has NUL bytes, so this is not " + file.charset() + " text. If it is text at all,"
                            + " name its encoding, such as --encoding UTF-16LE.");
        }

        if (first.usedWidth() > CsvLayout.MAX_COLUMNS) {
            throw RecordScanner.tooManyColumns(first.start());
        }
        if (options.skipAbove() == null && !options.noHeader() && !hasDeclaredNames(first)) {
            new HeaderDoubts(head, new Spellings(options), this::lineAt).check();
        }
        int linesBelow = Objects.requireNonNullElse(options.skipBelow(), 0);
        int width = head.usualWidth();
        List<Head.Line> usual =
                head.body().stream().filter(line -> line.width() == width).toList();
        int used = usual.stream().mapToInt(Head.Line::usedWidth).max().orElse(0);
        int columns = options.noHeader()
                ? first.width()
                : Math.max(1, Math.max(first.usedWidth(), Math.min(used, first.width())));
        boolean hasLineEnd = RecordScanner.isLineBreak(block.bytes()[first.next() - 1]);
        return new CsvLayout(
                file.charset().name(),
                file.gzip(),
                head.separator(),
                hasLineEnd ? LineEnd.before(block.bytes(), first.next()) : LineEnd.LF,
                Math.toIntExact(lineAt(first.start()) - 1),
                options.noHeader() ? List.of() : first.cells().subList(0, columns),
                linesBelow,
                columns,
                used <= columns ? Math.max(0, width - columns) : 0,
                head.records().stream().allMatch(Head.Line::allQuoted),
                options.nullWords().stream().filter(word -> !word.isEmpty()).toList(),
                block.offset() + (options.noHeader() ? first.start() : first.next()),
                linesBelow == 0 ? Long.MAX_VALUE : lines.startOfLast(linesBelow, head.separator()));
    }

    private Head readHead() throws Malformed {
        String text = new String(block.bytes(), 0, block.length(), StandardCharsets.ISO_8859_1);
        Matcher preamble = PREAMBLE.matcher(text);
        int from = preamble.lookingAt() ? preamble.end() : 0;
        if (options.skipAbove() == null
                && OTHER_FORMAT.matcher(text.substring(from)).lookingAt()) {
            throw new Malformed(
                    from,
                    "this looks like JSON or a web page, not like delimited text. End a JSON file's name in .json or"
                            + " .jsonl, or pass --skip-above 0 to read it as it is.");
        }
        Character given = options.separator();
        if (given != null || preamble.group(1) != null) {
            return Head.read(
                    block, from, given != null ? given : preamble.group(1).charAt(0));
        }
        boolean isTsv = file.path().toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.tsv(\\.gz)?");
        Head best = Head.read(block, from, isTsv ? '\t' : ',');
        for (char separator : SEPARATORS) {
            Head other = separator == best.separator() ? best : Head.read(block, from, separator);
            if (isBetter(other, best)) {
                best = other;
            }
        }
        return best.separator() == ',' ? orOneColumnOfNumbers(best, from) : best;
    }

    /** One name above 12,50 and 3,25 heads a column with decimal commas, which has no semicolon to show for it. */
    private Head orOneColumnOfNumbers(Head best, int from) {
        if (best.records().size() < 2
                || best.first().width() > 1
                || best.body().stream().allMatch(line -> line.width() == 1)) {
            return best;
        }
        Head whole = Head.read(block, from, ';');
        boolean areNumbers = whole.fault() == null
                && whole.body().stream()
                        .allMatch(line -> line.width() == 1
                                && COMMA_NUMBER.matcher(line.cell(0)).matches());
        return areNumbers ? whole : best;
    }

    private static boolean isBetter(Head one, Head other) {
        int order = Double.compare(one.score(), other.score());
        if (order != 0 || one.score() == 0) {
            return order > 0;
        }
        order = Integer.compare(one.usualWidth(), other.usualWidth());
        return order != 0 ? order > 0 : SEPARATORS.indexOf(one.separator()) < SEPARATORS.indexOf(other.separator());
    }

    private boolean hasDeclaredNames(Head.Line line) {
        Schema schema = options.schema();
        return schema != null && new HashSet<>(schema.names()).containsAll(line.cells());
    }

    private long lineAt(int position) {
        return lines.lineAt(block.offset() + position);
    }
}
