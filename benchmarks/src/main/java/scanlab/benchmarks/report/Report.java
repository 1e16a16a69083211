package scanlab.benchmarks.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.results.RunRecord;

/** Writes a folder's charts, {@code report.html} and {@code report.md} from the results stored in it. */
public final class Report {
    public static final String PAGE = "report.html";

    private Report() {}

    /** Returns warnings. Where this system cannot draw charts, the pages are written without them. */
    public static List<String> write(ResultsFolder folder) throws IOException {
        RunRecord run = folder.readRun();
        List<ResultRow> rows = folder.readRows();
        Map<String, List<Standings>> experiments = Standings.byExperiment(run, rows);
        List<String> warnings = new ArrayList<>();
        Fonts.whyNoCharts()
                .ifPresent(reason ->
                        warnings.add(reason + " The results are saved; then run scanlab report on their folder."));
        Gallery charts = new Gallery(folder);
        if (warnings.isEmpty()) {
            for (List<Standings> experiment : experiments.values()) {
                charts.draw(experiment);
            }
        }
        String home = System.getProperty("scanlab.home");
        Lessons lessons = new Lessons(folder.path(), home == null ? null : Path.of(home));
        Document.saveBoth(folder, "report", page -> new ReportPage(run, charts, lessons, page).write(experiments));
        folder.whyInDoubt().ifPresent(warnings::add);
        return warnings;
    }
}
