package scanlab.engine.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scanlab.engine.column.Schema;

/**
 * A header and rows, with commas and line feeds. Null is a bare empty field and empty text is {@code ""}. FastCSV does
 * the quoting; text that needs none is copied as bytes.
 *
 * <p>Readers skip a row of bare separators, so a row that is null in every column gets {@code ""} in a column that is not
 * text, where that also means null. If every column is text, CSV cannot hold such a row. If the marked column has no value
 * in any row, a reader needs a schema to know that it is not text.
 */
final class CsvSyntax implements TextSyntax {
    /** Every separator that a reader might infer is quoted, not only the comma. */
    private static final boolean[] NEEDS_QUOTES = new boolean[256];

    private static final int ONE_FIELD_BUFFER = 64;
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);
    private static final byte[] NO_BREAK_SPACE = "\u00A0".getBytes(UTF_8);

    static {
        ",;|\t\"\r\n".chars().forEach(special -> NEEDS_QUOTES[special] = true);
    }

    private final Schema schema;
    private final Consumer<String> notes;
    private final AtomicBoolean noted = new AtomicBoolean();

    CsvSyntax(Schema schema, Consumer<String> notes) {
        this.schema = schema;
        this.notes = notes;
    }

    @Override
    public Punctuation punctuation() {
        String header = schema.names().stream().map(this::headerField).collect(Collectors.joining(",", "", "\n"));
        return new Punctuation(header, "", "\n", "", "", false);
    }

    private String headerField(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        return isPlain(bytes, 0, bytes.length) ? name : quote(name);
    }

    @Override
    public String before(int column) {
        return column == 0 ? "" : ",";
    }

    @Override
    public Optional<String> nullRow() {
        OptionalInt notText = IntStream.range(0, schema.size())
                .filter(column -> !schema.field(column).type().isTextOrBytes())
                .findFirst();
        if (notText.isEmpty() && !noted.getAndSet(true)) {
            notes.accept("A row is null in every column, and every column is text. CSV can show that row only with"
                    + " empty text in \"" + schema.field(0).name() + "\". JSON and Parquet keep the null.");
        }
        int marked = notText.orElse(0);
        return Optional.of(",".repeat(marked) + "\"\"" + ",".repeat(schema.size() - 1 - marked));
    }

    @Override
    public boolean isPlain(byte[] bytes, int from, int to) {
        boolean special = false;
        for (int i = from; i < to; i++) {
            special |= NEEDS_QUOTES[bytes[i] & 0xFF];
        }
        return !special && from < to && bytes[from] != '#' && !hasBlankEdge(bytes, from, to);
    }

    /** Readers trim unquoted fields. */
    private static boolean hasBlankEdge(byte[] bytes, int from, int to) {
        if (bytes[from] > ' ' && bytes[to - 1] > ' ') {
            return false;
        }
        return (bytes[from] & 0xFF) <= ' '
                || (bytes[to - 1] & 0xFF) <= ' '
                || hasAtEdge(bytes, from, to, BYTE_ORDER_MARK)
                || hasAtEdge(bytes, from, to, NO_BREAK_SPACE);
    }

    private static boolean hasAtEdge(byte[] bytes, int from, int to, byte[] mark) {
        return to - from >= mark.length
                && (Arrays.equals(bytes, from, from + mark.length, mark, 0, mark.length)
                        || Arrays.equals(bytes, to - mark.length, to, mark, 0, mark.length));
    }

    @Override
    public String quote(String text) {
        StringWriter line = new StringWriter(text.length() + 8);
        try (CsvWriter writer = CsvWriter.builder()
                .quoteStrategy(QuoteStrategies.ALWAYS)
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(ONE_FIELD_BUFFER)
                .build(line)) {
            writer.writeRecord(text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return line.getBuffer().substring(0, line.getBuffer().length() - 1);
    }
}
