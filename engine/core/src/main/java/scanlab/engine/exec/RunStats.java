package scanlab.engine.exec;

import java.util.List;

/**
 * What a run did.
 *
 * @param operators from the scan up
 * @param notes what the user should hear about how the file was read
 */
public record RunStats(
        long bytesRead,
        long rowGroupsRead,
        long rowGroupsSkipped,
        long bytesSpilled,
        List<OperatorRows> operators,
        List<String> notes) {

    /**
     * The rows that went into one step of the plan and came out of it.
     *
     * @param estimatedRows how many the optimizer expected to come out
     * @param depth how many steps are above it
     */
    public record OperatorRows(String step, long rowsIn, long rowsOut, long estimatedRows, int depth) {}
}
