package scanlab.engine.exec.spill;

import static scanlab.engine.machine.DiskSpace.describe;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.machine.DiskSpace;

/**
 * Says how much a run will spill, and checks the disk for it, early in the run. Nobody knows beforehand how many groups
 * there are, so this scales up what has spilled so far by the share of the input that is still to come.
 */
public final class SpillForecast {
    /** A sort spills up to 64 MB at a time, so a rate needs several of those. */
    private static final long FIRST_LOOK_BYTES = 200_000_000;

    private static final long WORTH_ANNOUNCING_BYTES = 1_000_000_000;

    private final Path directory;
    private final DoubleSupplier shareRead;
    private final boolean isSteady;
    private final Consumer<String> notices;
    private double shareAtFirstSpill;
    private long written;
    private long nextLook = FIRST_LOOK_BYTES;
    private long announced;

    /**
     * @param shareRead how much of the input has been read, from 0 to 1; always 0 if that is not known
     * @param isSteady false if a filter may drop all the rest of the input, so that the forecast is no ground to refuse
     */
    public SpillForecast(Path directory, DoubleSupplier shareRead, boolean isSteady, Consumer<String> notices) {
        this.directory = directory;
        this.shareRead = shareRead;
        this.isSteady = isSteady;
        this.notices = notices;
    }

    /** Called before each write. */
    synchronized void add(long bytes) {
        if (written == 0) {
            shareAtFirstSpill = shareRead.getAsDouble();
        }
        written += bytes;
        if (written < nextLook) {
            return;
        }
        nextLook = 2 * written;
        double share = shareRead.getAsDouble();
        long more = share > shareAtFirstSpill ? (long) (written * (1 - share) / (share - shareAtFirstSpill)) : 0;
        long free = DiskSpace.free(directory).orElse(Long.MAX_VALUE);
        String needs = "This needs more memory than it may use, and at this rate " + (more > 0 ? "about " : "at least ")
                + describe(written + more) + " of temporary files in " + directory;
        String shortage = ", where only " + describe(free) + " is left.";
        if (isSteady && more > free) {
            throw new ScanlabException(needs + shortage + SpillFile.REMEDY);
        }
        if (written + more >= Math.max(WORTH_ANNOUNCING_BYTES, 2 * announced)) {
            announced = written + more;
            notices.accept(needs + (more > free ? shortage : "."));
        }
    }
}
