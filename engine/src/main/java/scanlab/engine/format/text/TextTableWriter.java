package scanlab.engine.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.format.InOrder;
import scanlab.engine.format.TableWriter;

/**
 * Prints segments on several threads and writes them in order, as UTF-8. Nothing is written before the first row or
 * {@link #finish}, so a question that fails early leaves no lone header. The stream is flushed and never closed.
 */
public abstract class TextTableWriter implements TableWriter {
    /** About how much larger rows are as text than as columns. */
    private static final int TEXT_GROWTH = 4;

    private final OutputStream out;
    private final Schema schema;
    private final TextSyntax syntax;
    private final InOrder<SegmentPrinter> printing;
    private final Deque<SegmentPrinter> idle = new ArrayDeque<>();
    private boolean started;

    protected TextTableWriter(OutputStream out, Schema schema, TextSyntax syntax, int threads) {
        this.out = out;
        this.schema = schema;
        this.syntax = syntax;
        printing = new InOrder<>(threads, this::writePrinted);
    }

    @Override
    public final void write(Segment segment) {
        if (segment.rows() > 0) {
            SegmentPrinter printer = idle.isEmpty() ? new SegmentPrinter(schema, syntax) : idle.pop();
            printing.submit(TEXT_GROWTH * segment.heapBytes(), () -> printer.print(segment));
        }
    }

    @Override
    public final void finish() {
        printing.finish();
        try {
            out.write(((started ? "" : syntax.header()) + syntax.footer()).getBytes(UTF_8));
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public final void close() {
        printing.close();
    }

    private void writePrinted(SegmentPrinter printer) {
        try {
            if (!started) {
                out.write(syntax.header().getBytes(UTF_8));
            }
            printer.text().writeTo(out, started ? 0 : syntax.rowSeparator().length());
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
