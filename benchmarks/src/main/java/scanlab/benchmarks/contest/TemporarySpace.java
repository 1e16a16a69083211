package scanlab.benchmarks.contest;

import java.nio.file.Path;
import java.util.function.Consumer;
import scanlab.engine.machine.DiskSpace;

/** Before a contender writes gigabytes, says how many and checks that the disk has them. */
public final class TemporarySpace {
    private final Consumer<String> messages;

    /** Contenders run one at a time, so only a new greatest need is news. */
    private long greatest = 1_000_000_000 - 1;

    public TemporarySpace(Consumer<String> messages) {
        this.messages = messages;
    }

    public void require(Way contender, Task task) {
        long bytes = contender.whyNot(task).isEmpty() ? contender.temporaryBytes(task) : 0;
        if (bytes > greatest) {
            greatest = bytes;
            Path folder = task.options().spillDirectory();
            DiskSpace.require(folder, bytes);
            messages.accept(contender.name() + " may write about " + DiskSpace.describe(bytes)
                    + " of temporary files to " + folder + ".");
        }
    }
}
