package scanlab.engine.api;

import java.util.Locale;
import java.util.StringJoiner;
import scanlab.engine.exec.RunStats;
import scanlab.engine.text.PrintableText;

/** What a run did, for people to read. */
public final class StatsText {
    private StatsText() {}

    /** The steps stand as a tree, each under the one that it feeds. Under a join, the side that it builds from comes last. */
    public static String of(RunStats stats) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(String.format(Locale.ROOT, "Bytes read: %,d", stats.bytesRead()));
        if (stats.rowGroupsRead() + stats.rowGroupsSkipped() > 0) {
            lines.add(String.format(
                    Locale.ROOT, "Row groups: %,d read, %,d skipped", stats.rowGroupsRead(), stats.rowGroupsSkipped()));
        }
        if (stats.bytesSpilled() > 0) {
            lines.add(String.format(Locale.ROOT, "Bytes spilled to disk: %,d", stats.bytesSpilled()));
        }
        lines.add(String.format(Locale.ROOT, "%13s %13s %13s  %s", "rows in", "rows out", "estimated", "step"));
        for (int index = stats.operators().size() - 1; index >= 0; index--) {
            RunStats.OperatorRows step = stats.operators().get(index);
            lines.add(String.format(
                    Locale.ROOT,
                    "%,13d %,13d %,13d  %s",
                    step.rowsIn(),
                    step.rowsOut(),
                    step.estimatedRows(),
                    "  ".repeat(step.depth()) + PrintableText.escape(step.step())));
        }
        return lines.toString();
    }
}
