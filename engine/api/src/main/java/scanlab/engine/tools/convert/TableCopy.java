package scanlab.engine.tools.convert;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.api.LazyTable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.exec.RunStats;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.files.FileWriters;
import scanlab.engine.format.files.PendingFile;
import scanlab.engine.format.files.WriteFailure;
import scanlab.engine.format.parquet.ParquetSource;
import scanlab.engine.format.parquet.StoredTable;
import scanlab.engine.source.Source;
import scanlab.engine.tools.InferredFiles;
import scanlab.engine.tools.ToolListener;

/** Streams one table into one file, or into a folder of them. */
final class TableCopy {
    private static final int MOST_FILES = 10_000;
    private static final int SAMPLE_ROWS = 1 << 15;
    /** A sample is at most this part of the rows, so that it adds little to the time. */
    private static final int SAMPLE_SHARE = 16;

    private final FileSource source;
    private final List<String> columns;

    /** From Parquet to Parquet the values go as they are stored, so that no type of the engine's comes between. */
    private final @Nullable StoredTable stored;

    private final Source scanned;
    private final Schema schema;
    private final long rows;
    private final Target target;
    private final ConvertOptions options;
    private final ToolListener progress;
    private final LazyTable inFileOrder;
    private final LazyTable inOutputOrder;
    private final Set<String> formatNotes = new LinkedHashSet<>();

    TableCopy(FileSource source, List<String> columns, Target target, ConvertOptions options, ToolListener progress) {
        this.source = source;
        this.columns = columns;
        this.target = target;
        this.options = options;
        this.progress = progress;
        rows = source.estimatedRows();
        stored = source instanceof ParquetSource parquet && target.format() == FileFormat.PARQUET
                ? new StoredTable(parquet, columns)
                : null;
        scanned = stored != null ? stored.source() : source.typesRestOnSample() ? new TrialSource(source) : source;
        List<String> written = stored == null ? columns : stored.names();
        LazyTable all = InferredFiles.scan(scanned, options.settings());
        List<SortKey> keys = Stream.concat(
                        ColumnRef.all(options.partitionBy).stream().map(Expr::asc), options.sortBy.stream())
                .toList();
        inFileOrder = InferredFiles.select(all, written);
        inOutputOrder = keys.isEmpty()
                ? inFileOrder
                : InferredFiles.select(
                        all.sort(keys.get(0), keys.stream().skip(1).toArray(SortKey[]::new)),
                        Stream.concat(written.stream(), options.partitionBy.stream())
                                .toList());
        schema = inFileOrder.schema();
    }

    Path path() {
        return target.path();
    }

    /** Writes the first rows to nowhere, and scales their size up. */
    long estimateBytes() {
        long sample = Math.min(SAMPLE_ROWS, rows / SAMPLE_SHARE);
        if (sample == 0) {
            return 0;
        }
        LongAdder bytes = new LongAdder();
        OutputStream counter = new OutputStream() {
            @Override
            public void write(int next) {
                bytes.increment();
            }

            @Override
            public void write(byte[] next, int from, int length) {
                bytes.add(length);
            }
        };
        try (OutputStream out = compressing(counter);
                TableWriter writer = writerTo(out)) {
            inFileOrder.head(sample).stream(writer::write);
            writer.finish();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return (long) ((double) bytes.sum() / sample * rows);
    }

    WrittenFile writeTo(PendingFile file) {
        progress.begin("writing", rows);
        try (Output output = new Output(file)) {
            RunStats run = inOutputOrder.stream(output::add);
            if (options.verifies) {
                progress.begin("verifying", output.rowsGiven);
            }
            WrittenFile written = output.finish(options.sortBy.isEmpty() ? scanned : null);
            // Under the types of a sample, the count of rows was only an estimate.
            if (written.rows() != rows && !source.typesRestOnSample()) {
                throw new VerificationException(
                        target.path(), "Of " + rows + " rows, " + written.rows() + " were written.");
            }
            passOnNotes(run);
            return written;
        }
    }

    WrittenFile writeFolder() {
        Schema keys = source.schema().select(options.partitionBy);
        for (Field key : keys.fields()) {
            if (!key.type().isInteger()
                    && !key.type().equals(DataType.TEXT)
                    && !key.type().equals(DataType.DATE)) {
                throw new ScanlabException(
                        "\"" + key.name() + "\" is " + key.type() + ". --partition-by takes text, integers and dates.");
            }
        }
        long files = InferredFiles.select(InferredFiles.scan(source, options.settings()), keys.names())
                .distinct()
                .head(MOST_FILES + 1)
                .collect()
                .rows()
                .size();
        if (files == 0 || files > MOST_FILES) {
            throw new ScanlabException(
                    files == 0
                            ? "There are no rows, so there would be no files. Leave out --partition-by."
                            : "That would make more than " + MOST_FILES
                                    + " files. Partition by a column with fewer values.");
        }
        progress.begin("writing", options.verifies ? 2 * rows : rows);
        try (PartitionedFolder folder = new PartitionedFolder(target, keys, schema, this)) {
            RunStats run = inOutputOrder.stream(folder::add);
            WrittenFile written = folder.commit(rows);
            passOnNotes(run);
            return written;
        } catch (IOException failure) {
            throw WriteFailure.of(target.path(), failure);
        }
    }

    private void passOnNotes(RunStats run) {
        run.notes().forEach(progress::note);
        InferredFiles.notesOnText(source, columns).forEach(progress::note);
        formatNotes.forEach(progress::note);
    }

    private OutputStream compressing(OutputStream file) throws IOException {
        return target.isGzip() ? new GZIPOutputStream(file, 1 << 16) : file;
    }

    private TableWriter writerTo(OutputStream out) {
        return stored == null
                ? FileWriters.open(target.format(), out, schema, options.writing())
                : FileWriters.openCopy(out, stored, options.writing());
    }

    /** One file while it is written. Rows wait in a block before the writer gets them. */
    final class Output implements AutoCloseable {
        private final PendingFile file;
        private final OutputStream out;
        private final TableWriter writer;
        private final ReadBack readBack;
        private final Queue<Segment> block = new ArrayDeque<>();
        private long rowsInBlock;
        private long rowsGiven;

        Output(PendingFile file) {
            this.file = file;
            try {
                out = compressing(file.stream());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            writer = writerTo(out);
            readBack = new ReadBack(schema, target, file.temporary(), stored != null);
        }

        void add(Segment segment) {
            block.add(segment);
            rowsInBlock += segment.rows();
            rowsGiven += segment.rows();
            // Up to the size of a batch, a batch is the block. It may be short because its rows are very long.
            if (rowsInBlock >= options.blockRows || options.blockRows <= Batch.MAX_ROWS) {
                handOver();
            }
        }

        /** @param original the input, if its rows are this file's in their order, to find a difference in */
        WrittenFile finish(@Nullable Source original) {
            handOver();
            try (out;
                    writer) {
                writer.finish();
                if (rowsGiven == 0 && target.format() == FileFormat.JSONL) {
                    // A reader takes a file of no bytes for one that was never written.
                    out.write('\n');
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            Optional<FileSource> verified = Optional.empty();
            if (options.verifies) {
                file.startSync();
                verified = readBack.verify(rowsGiven, original, options.settings(), progress::advance);
            }
            formatNotes.addAll(
                    new FormatLimits(schema, target, file.temporary()).notes(rowsGiven, verified, options.threads()));
            return new WrittenFile(
                    target.path(), rowsGiven, file.temporary().toFile().length());
        }

        @Override
        public void close() {
            writer.close();
        }

        private void handOver() {
            for (Segment segment = block.poll(); segment != null; segment = block.poll()) {
                progress.advance(segment.rows());
                if (options.verifies) {
                    readBack.expect(segment);
                }
                writer.write(segment);
            }
            rowsInBlock = 0;
        }
    }
}
