package scanlab.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.results.RunRecord;

/** Writes a folder's charts and {@code report.html} from the results stored in it. */
public final class Report {
    public static final String PAGE = "report.html";

    private Report() {}

    /** Returns a warning if this system cannot draw charts. The page is written all the same. */
    public static Optional<String> write(ResultsFolder folder) throws IOException {
        RunRecord run = folder.readRun();
        Map<String, List<Standings>> experiments = Standings.byExperiment(run, folder.readRows());
        Optional<String> warning = whyNoCharts();
        Map<Standings, List<byte[]>> charts = new HashMap<>();
        if (warning.isEmpty()) {
            for (Standings standings :
                    experiments.values().stream().flatMap(List::stream).toList()) {
                String name =
                        "charts/" + (standings.experiment() + "-" + standings.question()).replaceAll("[^\\w-]", "_");
                for (Map.Entry<String, Picture> chart : Charts.of(standings).entrySet()) {
                    byte[] svg = chart.getValue().svg();
                    charts.computeIfAbsent(standings, first -> new ArrayList<>())
                            .add(svg);
                    folder.write(name + chart.getKey() + ".svg", svg);
                    folder.write(
                            name + chart.getKey() + ".png", chart.getValue().png());
                }
            }
        }
        folder.write(PAGE, new ReportPage(run, charts).render(experiments).getBytes(UTF_8));
        return warning;
    }

    private static Optional<String> whyNoCharts() {
        try {
            var unused = new Font(Font.SANS_SERIF, Font.PLAIN, 1)
                    .getStringBounds("0", new FontRenderContext(null, false, false));
            return Optional.empty();
        } catch (LinkageError | InternalError | AWTError | RuntimeException noFonts) {
            return Optional.of(
                    "The results are saved, but there are no charts: Java finds no fonts. On Debian or Ubuntu,"
                            + " install fontconfig, libharfbuzz0b and fonts-dejavu-core.");
        }
    }
}
