package scanlab.benchmarks.results;

import org.jspecify.annotations.Nullable;

/**
 * One row of {@code results.csv}.
 *
 * @param rows the number of rows in the input
 * @param threads how many the case could use
 * @param timing null unless the status is {@link Status#OK}
 * @param fileBytes null for a table in memory
 */
public record ResultRow(
        CaseId id,
        long rows,
        int threads,
        Status status,
        @Nullable Timing timing,
        Costs costs,
        @Nullable Long fileBytes,
        String detail) {
    /** The contender that only reads the file's bytes. It is the floor under the others, not their rival. */
    public static final String FLOOR = "read-bytes";

    public boolean isFloor() {
        return id.contender().equals(FLOOR);
    }
}
