package scanlab.benchmarks.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.report.chart.Fonts;
import scanlab.benchmarks.report.chart.Gallery;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.results.RunRecord;

/** Writes a folder's charts, {@code report.html} and {@code report.md} from the results stored in it. */
public final class Report {
    static final String NAME = "report";
    public static final String PAGE = NAME + ".html";

    private Report() {}

    public static void requireReplaceable(ResultsFolder out) {
        Document.requireReplaceable(out, NAME);
    }

    /** Whether the folder has pages that an older scanlab may have written, and a user may have edited since. */
    public static boolean hasUnlistedPages(ResultsFolder folder) {
        return folder.hasUnlisted(PAGE) || folder.hasUnlisted(NAME + ".md");
    }

    /** Returns warnings. Where this system cannot draw charts, the pages are written without them. */
    public static List<String> write(ResultsFolder folder, ResultsFolder out) throws IOException {
        requireReplaceable(out);
        RunRecord run = folder.readRun();
        List<ResultRow> rows = folder.readRows();
        Map<String, List<Standings>> experiments = Standings.byExperiment(run, rows);
        List<String> warnings = new ArrayList<>();
        Fonts.whyNoCharts()
                .ifPresent(reason ->
                        warnings.add(reason + " The results are saved; then run scanlab report on their folder."));
        Gallery charts = new Gallery(out);
        if (warnings.isEmpty()) {
            for (List<Standings> experiment : experiments.values()) {
                charts.draw(experiment);
            }
        }
        String home = System.getProperty("scanlab.home");
        Lessons lessons = new Lessons(out.path(), home == null ? null : Path.of(home));
        Profiles profiles = new Profiles(folder, out);
        Document.saveBoth(out, NAME, page -> new ReportPage(run, charts, lessons, profiles, page).write(experiments));
        folder.whyInDoubt().ifPresent(warnings::add);
        return warnings;
    }
}
