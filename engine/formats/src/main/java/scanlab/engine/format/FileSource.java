package scanlab.engine.format;

import java.nio.file.Path;
import scanlab.engine.source.Source;

/** A source that is a file. */
public interface FileSource extends Source {
    /** Where it is. */
    Path path();

    /** What kind of file it is. */
    FileFormat format();

    @Override
    FileSource withSettledTypes(int threads);

    /** The same file, read the same way, with nothing kept of its bytes. A benchmark starts each call from this. */
    default FileSource reopened() {
        return this;
    }

    @Override
    default String describe() {
        return format().extension() + " " + path().getFileName();
    }
}
