package scanlab.benchmarks.results;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What only a case itself can say about sizes.
 *
 * @param fileBytes of the file that it wrote, or of its own copy that it read; null if it used the input alone
 * @param columns of its table in memory, if it weighs them
 */
public record Sizes(@Nullable Long fileBytes, List<ColumnSize> columns) implements Serializable {
    public static final Sizes NONE = new Sizes(null, List.of());

    public static Sizes ofFile(long bytes) {
        return new Sizes(bytes, List.of());
    }

    public static Sizes ofColumns(List<ColumnSize> columns) {
        return new Sizes(null, columns);
    }
}
