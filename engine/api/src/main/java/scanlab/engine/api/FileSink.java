package scanlab.engine.api;

import java.nio.file.Path;
import java.util.Locale;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.files.FileWriters;
import scanlab.engine.format.files.OwnFiles;
import scanlab.engine.format.files.PendingFile;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.Source;

/** Streams the result of a plan into a file, which gets its name only when it is whole. */
final class FileSink {
    private FileSink() {}

    static void write(LazyTable table, Path path, WriteOptions options) {
        FileFormat format = formatOf(path);
        Plan plan = table.plan();
        for (ScanNode scan : plan.scans()) {
            Source source = scan.source() instanceof ZonedSource zoned ? zoned.original() : scan.source();
            if (source instanceof FileSource input
                    && input.files().stream().anyMatch(part -> OwnFiles.isSameFile(path, part.path()))) {
                throw new ScanlabException(path + " is the file that this plan reads. Name another file.");
            }
        }
        Schema schema = plan.schema();
        try (PendingFile file = PendingFile.create(path);
                TableWriter writer = FileWriters.open(format, file.stream(), schema, options)) {
            table.stream(writer::write);
            writer.finish();
            file.commit();
        }
    }

    private static FileFormat formatOf(Path path) {
        String name = path.toString().toLowerCase(Locale.ROOT);
        for (FileFormat format : FileFormat.values()) {
            if (name.endsWith("." + format.extension())) {
                return format;
            }
        }
        throw new ScanlabException(
                "The name " + path + " does not say what to write. End it in .parquet, .csv, .json or .jsonl.");
    }
}
