package scanlab.engine.tools.convert;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scanlab.engine.api.Settings;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.exec.RunStats;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.json.JsonSource;
import scanlab.engine.format.parquet.ParquetSource;
import scanlab.engine.format.parquet.StoredTable;
import scanlab.engine.source.Source;
import scanlab.engine.tools.InferredFiles;
import scanlab.engine.tools.verify.ColumnSummary;
import scanlab.engine.tools.verify.Summarizer;
import scanlab.engine.tools.verify.Verifier;

/** Sums up the rows as they go to the writer, then reads the file and expects the same figures. */
final class ReadBack {
    private final Schema written;
    /** The types that the file is read with. */
    private final Schema stored;

    private final Target target;
    private final Path temporary;
    private final boolean asStored;
    private final Summarizer expected;
    private long rowsTold;

    /** @param asStored whether the columns are those of a {@link StoredTable} */
    ReadBack(Schema written, Target target, Path temporary, boolean asStored) {
        this.asStored = asStored;
        this.written = written;
        this.target = target;
        this.temporary = temporary;
        boolean bytesAreText = target.format() != FileFormat.PARQUET;
        stored = new Schema(written.fields().stream()
                .map(field -> new Field(
                        field.name(), bytesAreText && field.type().isTextOrBytes() ? DataType.TEXT : field.type()))
                .toList());
        expected = new Summarizer(written, stored);
    }

    void expect(Segment segment) {
        expected.accept(segment);
    }

    /**
     * A CSV file is first read as a user would read it, with no options. If that leaves nothing out and gives the right
     * rows, it saves a second pass to see whether some would be taken for totals.
     *
     * @param original the input, if its rows are in the order of the file's, to find a difference in
     * @param progress is told of the rows that are read, each once
     * @return the file as a user would open it, if that was found to read right
     */
    Optional<FileSource> verify(long rows, @Nullable Source original, Settings settings, LongConsumer progress) {
        if (target.format() == FileFormat.CSV) {
            try {
                CsvSource asAUser = CsvSource.open(temporary, FormatLimits.NO_OPTIONS);
                if (compare(() -> asAUser.withPlainColumns(stored), rows, null, settings, progress)
                        .notes()
                        .isEmpty()) {
                    return Optional.of(asAUser);
                }
            } catch (ScanlabException perhapsTheLayout) {
                // The file may still be sound: the next reading is told how it was written.
            }
        }
        compare(() -> open(rows), rows, original, settings, progress);
        return Optional.empty();
    }

    private RunStats compare(
            Supplier<Source> opener, long rows, @Nullable Source original, Settings settings, LongConsumer progress) {
        Summarizer found = new Summarizer(stored, written);
        Source file;
        RunStats run;
        try {
            file = opener.get();
            run =
                    InferredFiles.select(
                            InferredFiles.scan(file, settings),
                            file.schema().names().subList(0, written.size()))
                            .stream(found.andThen(segment -> {
                        progress.accept(Math.max(0, found.rows() - rowsTold));
                        rowsTold = Math.max(rowsTold, found.rows());
                    }));
        } catch (ScanlabException unreadable) {
            String reason = String.valueOf(unreadable.getMessage());
            throw new VerificationException(
                    target.path(),
                    "It could not be read back: "
                            + reason.replace(temporary.toString(), target.path().toString()));
        }
        if (expected.rows() != rows || found.rows() != rows) {
            throw new VerificationException(
                    target.path(),
                    "Of " + rows + " rows, " + expected.rows() + " were written and " + found.rows() + " read back.");
        }
        List<ColumnSummary> wanted = expected.columns();
        List<ColumnSummary> got = found.columns();
        for (int column = 0; column < wanted.size(); column++) {
            if (!wanted.get(column).differencesFrom(got.get(column)).isEmpty()) {
                List<String> rowsThatDiffer =
                        original == null ? List.of() : Verifier.explain(original, file, wanted, got);
                throw new VerificationException(
                        target.path(),
                        rowsThatDiffer.isEmpty()
                                ? "The column \"" + written.field(column).name() + "\" reads back with other values."
                                : rowsThatDiffer.get(0));
            }
        }
        return run;
    }

    private Source open(long rows) {
        return switch (target.format()) {
            case CSV -> CsvSource.ofOwnFile(temporary, stored, rows);
            case JSON, JSONL -> JsonSource.ofOwnFile(temporary, target.format() == FileFormat.JSON, stored, rows);
            case PARQUET -> {
                ParquetSource file = ParquetSource.open(temporary);
                yield asStored ? new StoredTable(file, file.schema().names()).source() : file;
            }
        };
    }
}
