package scanlab.engine.tools.convert;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.api.LazyTable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.exec.RunStats;
import scanlab.engine.expr.SortKey;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.files.FileWriters;
import scanlab.engine.format.files.PendingFile;
import scanlab.engine.format.parquet.ParquetSource;
import scanlab.engine.format.parquet.StoredTable;
import scanlab.engine.source.Source;
import scanlab.engine.tools.InferredFiles;
import scanlab.engine.tools.ToolListener;

/** Streams one table into one file. */
final class TableCopy {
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

    TableCopy(FileSource source, List<String> columns, Target target, ConvertOptions options, ToolListener progress) {
        this.source = source;
        this.columns = columns;
        this.target = target;
        this.options = options;
        this.progress = progress;
        rows = InferredFiles.rowsOf(source);
        stored = source instanceof ParquetSource parquet && target.format() == FileFormat.PARQUET
                ? new StoredTable(parquet, columns)
                : null;
        scanned = stored == null ? source : stored.source();
        List<String> written = stored == null ? columns : stored.names();
        LazyTable all = InferredFiles.scan(scanned, options.settings());
        List<SortKey> keys = options.sortBy;
        inFileOrder = InferredFiles.select(all, written);
        inOutputOrder = keys.isEmpty()
                ? inFileOrder
                : InferredFiles.select(
                        all.sort(keys.get(0), keys.stream().skip(1).toArray(SortKey[]::new)), written);
        schema = inOutputOrder.schema();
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
        write(inFileOrder.head(sample), counter, segment -> {});
        return (long) ((double) bytes.sum() / sample * rows);
    }

    WrittenFile writeTo(PendingFile file) {
        ReadBack readBack = new ReadBack(schema, target, file.temporary(), stored != null);
        Consumer<Segment> count = segment -> progress.advance(segment.rows());
        progress.begin("writing", rows);
        RunStats run = write(inOutputOrder, file.stream(), options.verifies ? count.andThen(readBack::expect) : count);
        if (options.verifies) {
            progress.begin("verifying", rows);
            readBack.verify(rows, options.sortBy.isEmpty() ? scanned : null, options.settings(), count);
        }
        run.notes().forEach(progress::note);
        InferredFiles.notesOnText(source, columns).forEach(progress::note);
        new FormatLimits(schema, target, file.temporary())
                .notes(rows, options.threads())
                .forEach(progress::note);
        return new WrittenFile(target.path(), rows, file.temporary().toFile().length());
    }

    private RunStats write(LazyTable table, OutputStream file, Consumer<Segment> watcher) {
        try (OutputStream out = target.isGzip() ? new GZIPOutputStream(file, 1 << 16) : file;
                TableWriter writer = stored == null
                        ? FileWriters.open(target.format(), out, schema, options.writing())
                        : FileWriters.openCopy(out, stored, options.writing())) {
            Block block = new Block(watcher.andThen(writer::write));
            RunStats run = table.stream(block::add);
            block.handOver();
            writer.finish();
            if (rows == 0 && target.format() == FileFormat.JSONL) {
                // A reader takes a file of no bytes for one that was never written.
                out.write('\n');
            }
            return run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows that have been read and not yet handed to the writer. */
    private final class Block {
        private final Consumer<Segment> writer;
        private final Queue<Segment> segments = new ArrayDeque<>();
        private long heldRows;

        Block(Consumer<Segment> writer) {
            this.writer = writer;
        }

        void add(Segment segment) {
            segments.add(segment);
            heldRows += segment.rows();
            // Up to the size of a batch, a batch is the block. It may be short because its rows are very long.
            if (heldRows >= options.blockRows || options.blockRows <= Batch.MAX_ROWS) {
                handOver();
            }
        }

        void handOver() {
            while (!segments.isEmpty()) {
                writer.accept(segments.remove());
            }
            heldRows = 0;
        }
    }
}
