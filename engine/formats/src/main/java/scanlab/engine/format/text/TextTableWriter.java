package scanlab.engine.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.format.OrderedJobs;
import scanlab.engine.format.TableWriter;

/**
 * Prints segments on several threads and writes them in order, as UTF-8. Nothing is written before the first row or
 * {@link #finish}, so a question that fails early leaves no lone header. The stream is flushed and never closed.
 */
public final class TextTableWriter implements TableWriter {
    /** About how much larger rows are as text than as columns. */
    private static final int TEXT_GROWTH = 4;

    private final OutputStream out;
    private final Schema schema;
    private final TextSyntax syntax;
    private final TextSyntax.Punctuation punctuation;
    private final OrderedJobs<SegmentPrinter> printing;
    private final Deque<SegmentPrinter> idle = new ArrayDeque<>();
    private boolean started;

    private TextTableWriter(OutputStream out, Schema schema, TextSyntax syntax, int threads) {
        this.out = out;
        this.schema = schema;
        this.syntax = syntax;
        printing = new OrderedJobs<>(threads, this::writePrinted);
        punctuation = syntax.punctuation();
    }

    /** @param notes hears, once and from any thread, of rows that CSV cannot hold */
    public static TableWriter csv(OutputStream out, Schema schema, int threads, Consumer<String> notes) {
        return new TextTableWriter(out, schema, new CsvSyntax(schema, notes), threads);
    }

    /** @param inArray whether to write one array of objects, or JSON Lines */
    public static TableWriter json(OutputStream out, Schema schema, int threads, boolean inArray) {
        return new TextTableWriter(out, schema, new JsonSyntax(schema, inArray), threads);
    }

    @Override
    public void write(Segment segment) {
        if (segment.rows() > 0) {
            SegmentPrinter printer = idle.isEmpty() ? new SegmentPrinter(schema, syntax, punctuation) : idle.pop();
            printing.submit(TEXT_GROWTH * segment.heapBytes(), () -> printer.print(segment));
        }
    }

    @Override
    public void finish() {
        printing.finish();
        try {
            out.write(((started ? "" : punctuation.header()) + punctuation.footer()).getBytes(UTF_8));
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        printing.close();
    }

    private void writePrinted(SegmentPrinter printer) {
        try {
            if (!started) {
                out.write(punctuation.header().getBytes(UTF_8));
            }
            printer.text().writeTo(out, started ? 0 : punctuation.rowSeparator().length());
            while (printer.hasMore()) {
                printer.printMore();
                printer.text().writeTo(out, 0);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        started = true;
        idle.push(printer);
    }
}
