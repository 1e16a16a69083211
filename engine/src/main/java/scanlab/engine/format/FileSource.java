package scanlab.engine.format;

import java.nio.file.Path;
import scanlab.engine.source.Source;

/** A source that is a file. */
public interface FileSource extends Source {
    Path path();

    FileFormat format();

    @Override
    FileSource withSettledTypes(int threads);

    @Override
    default String describe() {
        return format().extension() + " " + path().getFileName();
    }
}
