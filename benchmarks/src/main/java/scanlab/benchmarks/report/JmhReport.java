package scanlab.benchmarks.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import scanlab.benchmarks.report.chart.Fonts;
import scanlab.benchmarks.report.chart.Picture;
import scanlab.benchmarks.report.chart.SavedChart;
import scanlab.benchmarks.results.JmhScore;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.engine.text.PrintableText;

/** Tables and charts for any result file of JMH. */
public final class JmhReport {
    private static final String READING = "A score is JMH's mean, and its error is half the width of a 99.9% confidence"
            + " interval. That interval treats the iterations of all forks as independent, so it is too narrow where forks differ.";

    private final String name;
    private final List<JmhGroup> groups;

    public JmhReport(Path file) throws IOException {
        name = String.valueOf(file.getFileName());
        groups = JmhScore.read(file).stream()
                .collect(Collectors.groupingBy(
                        score -> List.of(
                                score.className(), score.mode(), score.primary().unit()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(JmhGroup::new)
                .toList();
    }

    public String toText() {
        List<String> lines = new ArrayList<>();
        for (JmhGroup group : groups) {
            lines.addAll(List.of(PrintableText.escape(group.title()), PrintableText.escape(group.conditions()), ""));
            lines.addAll(group.table(List.of()).lines());
            lines.add("");
        }
        return String.join("\n", lines) + "\n";
    }

    /** Returns a warning if this system cannot draw charts. The pages are written all the same. */
    public Optional<String> write(ResultsFolder out) throws IOException {
        Document.requireReplaceable(out, Report.NAME);
        Optional<String> warning = Fonts.whyNoCharts();
        Map<JmhGroup, List<SavedChart>> charts = new HashMap<>();
        for (JmhGroup group : warning.isEmpty() ? groups : List.<JmhGroup>of()) {
            List<SavedChart> saved = new ArrayList<>();
            for (Map.Entry<String, Picture> chart : group.charts().entrySet()) {
                // The number keeps apart names that differ only in what a file's name cannot hold.
                String file = (groups.indexOf(group) + 1) + "-" + (saved.size() + 1) + "-" + group.simpleName() + "-"
                        + chart.getKey();
                saved.add(SavedChart.save(out, file, chart.getKey() + " of " + group.title(), chart.getValue()));
            }
            charts.put(group, saved);
        }
        Document.saveBoth(out, Report.NAME, page -> {
            page.heading(1, "JMH results: " + name);
            page.note(READING);
            for (JmhGroup group : groups) {
                page.heading(2, group.title());
                page.note(group.conditions());
                page.table(group.table(group.secondaryNames()));
                charts.getOrDefault(group, List.of()).forEach(page::chart);
            }
        });
        return warning;
    }
}
