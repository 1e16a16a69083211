package scanlab.engine.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;

/** Prints one segment at a time into a buffer of its own. */
final class SegmentPrinter {
    /** A small segment can be huge as text, when its codes repeat a long value. It is then printed in parts. */
    private static final int MAX_TEXT_BYTES = 3 << 20;

    private final TextSyntax syntax;
    private final TextBuffer out = new TextBuffer();
    private final ColumnPrinter[] columns;
    private final Batch batch;
    private final byte[] rowSeparator;
    private final byte[] rowEnd;
    private int nextRow;

    SegmentPrinter(Schema schema, TextSyntax syntax, TextSyntax.Punctuation punctuation) {
        this.syntax = syntax;
        columns = new ColumnPrinter[schema.size()];
        Arrays.setAll(
                columns, index -> new ColumnPrinter(index, schema.field(index).type(), syntax, punctuation, out));
        batch = new Batch(schema.size());
        rowSeparator = punctuation.rowSeparator().getBytes(UTF_8);
        rowEnd = punctuation.rowEnd().getBytes(UTF_8);
    }

    /** The rows last printed, each with the row separator before it. */
    TextBuffer text() {
        return out;
    }

    SegmentPrinter print(Segment segment) {
        segment.readInto(batch);
        for (int index = 0; index < columns.length; index++) {
            columns[index].start(batch.column(index));
        }
        nextRow = 0;
        printMore();
        return this;
    }

    boolean hasMore() {
        return nextRow < batch.rows();
    }

    /** Replaces the text with the rows that follow it. */
    void printMore() {
        out.truncate(0);
        while (hasMore() && out.size() < MAX_TEXT_BYTES) {
            printRow(nextRow++);
        }
    }

    private void printRow(int row) {
        if (rowSeparator.length > 0) {
            out.append(rowSeparator);
        }
        int start = out.size();
        boolean anyValue = false;
        for (ColumnPrinter column : columns) {
            anyValue |= column.print(row);
        }
        if (!anyValue) {
            syntax.nullRow().ifPresent(special -> {
                out.truncate(start);
                out.append(special);
            });
        }
        out.append(rowEnd);
    }
}
