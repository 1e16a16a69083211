package scanlab.engine.tools.verify;

import java.util.List;

/**
 * How two files compare.
 *
 * @param rows of the first file
 * @param columns the first file's figures, for the columns that both have
 * @param differences a sentence for each; none if the files hold the same values
 */
public record Verdict(long rows, List<ColumnSummary> columns, List<String> differences) {
    /** Whether no difference was found. */
    public boolean isSame() {
        return differences.isEmpty();
    }
}
