package scanlab.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Makes the progress bars of all commands. */
public final class RowsBar {
    private static final int WIDTH = 79;

    private RowsBar() {}

    /** Draws over its own line until it is closed. The caller then ends the line. */
    public static ProgressBar start(String name, long rows, PrintWriter messages) {
        return new ProgressBarBuilder()
                .setTaskName(name)
                .setInitialMax(rows)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(500)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> messages.append('\r').append(line).flush(), WIDTH))
                .build();
    }
}
