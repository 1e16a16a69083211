package scanlab.cli.bench;

import java.io.PrintWriter;
import java.nio.file.Path;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import scanlab.cli.RowsBar;
import scanlab.datagen.DataSpec;
import scanlab.datagen.Progress;
import scanlab.engine.machine.DiskSpace;

/** Shows on standard error how much is about to be generated, and then a progress bar. */
final class GenerationProgress implements Progress, AutoCloseable {
    private final DataSpec spec;
    private final Path folder;
    private final PrintWriter messages;
    private boolean started;
    private @Nullable ProgressBar bar;

    GenerationProgress(DataSpec spec, Path folder, PrintWriter messages) {
        this.spec = spec;
        this.folder = folder;
        this.messages = messages;
    }

    /** False if the data set was reused. */
    boolean hasStarted() {
        return started;
    }

    @Override
    public void starting(long estimatedBytes) {
        started = true;
        messages.println("Writing about " + DiskSpace.describe(estimatedBytes) + " to " + folder + ".");
        if (spec.rows() > 0) {
            bar = RowsBar.start(spec.shape().label(), spec.rows(), messages);
        }
    }

    @Override
    public void wrote(long rows) {
        if (bar != null) {
            bar.stepTo(rows);
        }
    }

    @Override
    public void answering() {
        close();
        messages.println("Working out the expected answers.");
    }

    @Override
    public void removed(Path file) {
        messages.println("Removed " + file + ", which belonged to the data set that this one replaces.");
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            messages.println();
        }
    }
}
