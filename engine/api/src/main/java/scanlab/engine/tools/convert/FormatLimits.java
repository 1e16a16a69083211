package scanlab.engine.tools.convert;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;

/** CSV and JSON keep every character but not every type. This tells of columns that a reader would take otherwise. */
final class FormatLimits {
    static final ReadOptions NO_OPTIONS = ReadOptions.DEFAULT.withKeepAllDigits(true);

    private final Schema written;
    private final Target target;
    private final Path temporary;

    FormatLimits(Schema written, Target target, Path temporary) {
        this.written = written;
        this.target = target;
        this.temporary = temporary;
    }

    /** @param verified the file, opened with no options, if that is already known to find every row */
    List<String> notes(long rows, Optional<FileSource> verified, int threads) {
        if (target.format() == FileFormat.PARQUET) {
            return List.of();
        }
        if (rows == 0) {
            return target.format() == FileFormat.CSV
                    ? List.of()
                    : List.of(
                            "There are no rows, and JSON has column names only in its rows. CSV and Parquet keep them.");
        }
        List<String> notes = new ArrayList<>();
        for (Field field : written.fields()) {
            if (field.type().equals(DataType.BYTES)) {
                notes.add("The column \"" + field.name()
                        + "\" holds bytes, which are written as text with escapes such as \\xFF.");
            }
        }
        try {
            FileSource file = verified.orElseGet(() -> FileSources.open(temporary, NO_OPTIONS));
            if (verified.isEmpty()
                    && target.format() == FileFormat.CSV
                    && written.types().contains(DataType.TEXT)) {
                Object counted = Scanlab.scan(file)
                        .with(Settings.defaults().withThreads(threads))
                        .select(Scanlab.count())
                        .collect()
                        .rows()
                        .get(0)
                        .get(0);
                if (!Objects.equals(counted, rows)) {
                    notes.add(
                            "Some rows of " + target.path()
                                    + " look like totals or headers, and would be left out. Read it with --skip-above 0 --skip-below 0.");
                }
            }
            // Text in the first block stays text, and a number shows a type, so most files need no further look.
            List<String> retyped = retyped(file).isEmpty() ? List.of() : retyped(file.withSettledTypes(threads));
            if (!retyped.isEmpty()) {
                notes.add(
                        "The values in \"" + String.join("\", \"", retyped) + "\" are written unchanged, but "
                                + target.path()
                                + " cannot say which columns are text, and these would be taken for another type."
                                + " Read it with --schema and the file that scanlab inspect --write-schema makes from the input.");
            }
        } catch (ScanlabException doubt) {
            notes.add("Reading the output will need an option. "
                    + String.valueOf(doubt.getMessage())
                            .replace(temporary.toString(), target.path().toString()));
        }
        return notes;
    }

    /** Text that looks like numbers or dates, and columns of other types with no value to show it. */
    private List<String> retyped(FileSource file) {
        Schema read = file.schema();
        return IntStream.range(0, Math.min(read.size(), written.size()))
                .filter(column -> written.field(column).type().isTextOrBytes()
                                != read.field(column).type().isTextOrBytes()
                        || read.field(column).problem() != null)
                .mapToObj(column -> written.field(column).name())
                .toList();
    }
}
