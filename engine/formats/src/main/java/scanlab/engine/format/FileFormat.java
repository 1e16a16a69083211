package scanlab.engine.format;

import java.util.Locale;

/** The kinds of file that scanlab reads and writes. */
public enum FileFormat {
    CSV,
    /** One array of objects. */
    JSON,
    /** One object a line. */
    JSONL,
    PARQUET;

    /** The usual extension, which is also the name in options and results. */
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }
}
