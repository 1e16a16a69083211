package scanlab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import scanlab.datagen.DataSpec;
import scanlab.datagen.Progress;
import scanlab.engine.format.files.DiskSpace;

/** Shows on standard error how much is about to be generated, and then a progress bar. */
final class GenerationProgress implements Progress, AutoCloseable {
    private static final int WIDTH = 79;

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
            bar = new ProgressBarBuilder()
                    .setTaskName(spec.shape().label())
                    .setInitialMax(spec.rows())
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(500)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
    }

    private void draw(String line) {
        messages.print("\r" + line);
        messages.flush();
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
