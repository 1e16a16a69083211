package scanlab.benchmarks.experiment;

import java.util.Locale;
import scanlab.engine.format.FileFormat;

/** Where a case finds its table when the clock starts. */
public enum Input {
    /** Loaded beforehand, from the file that loads fastest. */
    MEMORY(FileFormat.PARQUET),
    CSV(FileFormat.CSV),
    JSON(FileFormat.JSON),
    JSONL(FileFormat.JSONL),
    PARQUET(FileFormat.PARQUET);

    private final FileFormat format;

    Input(FileFormat format) {
        this.format = format;
    }

    public FileFormat format() {
        return format;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
