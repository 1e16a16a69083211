package scanlab.datagen;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.datagen.table.KnownQuestion;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;

/** Generated files that are whole, and the right answers to their built-in questions. */
public final class DataSet {
    private final Path folder;
    private final DataSpec spec;
    private final ManifestEntry entry;

    DataSet(Path folder, DataSpec spec, ManifestEntry entry) {
        this.folder = folder;
        this.spec = spec;
        this.entry = entry;
    }

    public DataSpec spec() {
        return spec;
    }

    public long rows() {
        return entry.rows();
    }

    public Schema schema() {
        return spec.generator().schema();
    }

    public Path file(FileFormat format) {
        String name = spec.shape().fileName(format);
        if (!entry.files().containsKey(name)) {
            throw new ScanlabException("The data set in " + folder + " has no " + name + ". Generate it with --formats "
                    + format.extension() + ".");
        }
        return folder.resolve(name);
    }

    public KnownQuestion question(String name) {
        return spec.generator().question(name);
    }

    /** A built-in question's right answer, as rows of the objects listed in {@code JavaValues}. */
    public List<List<@Nullable Object>> expected(String name) {
        return requireNonNull(entry.answers().get(question(name).name())).toObjects();
    }
}
