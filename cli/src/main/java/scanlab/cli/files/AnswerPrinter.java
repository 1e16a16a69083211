package scanlab.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scanlab.engine.api.Table;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.text.TextTableWriter;

/** Prints an answer as it arrives. Only its first rows are kept, so it may be larger than memory. */
final class AnswerPrinter implements AutoCloseable {
    static final int MOST_TABLE_ROWS = 100;

    private static final int MOST_ROWS_KEPT = 1000;

    enum Form {
        TABLE,
        CSV,
        JSON,
        SVG
    }

    private final Form form;
    private final OutputStream out;
    private final int threads;
    private final Consumer<String> notes;
    private final List<Segment> kept = new ArrayList<>();
    private Schema schema = Schema.of();
    private @Nullable TableWriter writer;
    private long rows;

    AnswerPrinter(Form form, OutputStream out, int threads, Consumer<String> notes) {
        this.form = form;
        this.out = out;
        this.threads = threads;
        this.notes = notes;
    }

    Consumer<Segment> start(Schema columns) {
        schema = columns;
        writer = switch (form) {
            case CSV -> TextTableWriter.csv(out, schema, threads, notes);
            case JSON -> TextTableWriter.json(out, schema, threads, true);
            case TABLE, SVG -> null;
        };
        return this::take;
    }

    private void take(Segment segment) {
        if (rows < MOST_ROWS_KEPT) {
            kept.add(segment);
        }
        rows += segment.rows();
        if (writer != null) {
            writer.write(segment);
        }
    }

    void finish() {
        if (writer != null) {
            writer.finish();
            return;
        }
        Table shown = new Table(schema, kept).lazy().head(MOST_TABLE_ROWS).collect();
        try {
            out.write((shown.toText(MOST_TABLE_ROWS).stripTrailing() + "\n").getBytes(UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        if (rows > MOST_TABLE_ROWS) {
            notes.accept(String.format(
                    Locale.ROOT,
                    "These are the first %d of %,d rows. --output csv or json prints them all.",
                    MOST_TABLE_ROWS,
                    rows));
        }
    }

    /** The answer, if it was small enough to keep. */
    Optional<Table> wholeAnswer() {
        return rows <= MOST_ROWS_KEPT ? Optional.of(new Table(schema, kept)) : Optional.empty();
    }

    @Override
    public void close() {
        if (writer != null) {
            writer.close();
        }
    }
}
