package scanlab.cli.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import scanlab.benchmarks.report.JmhReport;
import scanlab.benchmarks.report.Report;
import scanlab.benchmarks.report.TerminalReport;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.cli.Main;
import scanlab.cli.Subcommand;
import scanlab.course.notebooks.Course;
import scanlab.engine.error.ScanlabException;

@Command(
        name = "report",
        description = "Make tables, charts, report.html and report.md from a results folder, or from any JMH result.",
        footer = {"", "Examples:", "  scanlab report results/reference", "  scanlab report jmh-result.json --out charts"
        })
public final class ReportCommand extends Subcommand {
    /** Where the report of a folder goes when the folder's own pages may be the user's work. */
    private static final String BESIDE = "rebuilt";

    @Parameters(paramLabel = "DIR|FILE.json", description = "A folder that bench wrote, or a file from JMH's -rf json.")
    private Path results = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder for the report (default: that folder, or for a file results/NAME).")
    private @Nullable Path out;

    @Option(names = "--force", description = "Replace files that scanlab did not write, or that were changed.")
    private boolean force;

    @Override
    public Integer call() throws IOException {
        if (Files.isRegularFile(results)
                || (!Files.isDirectory(results) && results.toString().endsWith(".json"))) {
            showJmhResult();
        } else {
            ResultsFolder folder = new ResultsFolder(results, force);
            show(folder, out == null ? defaultOut(folder) : new ResultsFolder(out, force), spec.commandLine());
        }
        return Main.DONE;
    }

    private ResultsFolder defaultOut(ResultsFolder folder) {
        if (!Report.hasUnlistedPages(folder)) {
            return folder;
        }
        note("scanlab has no record of writing the pages in " + results
                + ", so they are left alone. --force replaces them.");
        return new ResultsFolder(results.resolve(BESIDE));
    }

    private void showJmhResult() throws IOException {
        JmhReport report = new JmhReport(results);
        out().append(report.toText()).flush();
        String name = String.valueOf(results.getFileName()).replaceFirst("\\.json$", "");
        Path folder = out == null ? BenchCommand.RESULTS.resolve(name) : out;
        if (new ResultsFolder(folder).hasResults()) {
            throw new ScanlabException(
                    folder + " holds a run of bench, with a report of its own. Give --out another folder.");
        }
        report.write(new ResultsFolder(folder, force)).ifPresent(this::note);
        messages().println("The report is " + folder.resolve(Report.PAGE));
    }

    /** Prints the tables first, so that they are seen even where the folder cannot be written. */
    static void show(ResultsFolder results, ResultsFolder out, CommandLine terminal) throws IOException {
        terminal.getOut()
                .append(TerminalReport.of(results.readRun(), results.readRows()))
                .flush();
        PrintWriter messages = terminal.getErr();
        Report.write(results, out, Course.installed()::shippedPage)
                .forEach(warning -> messages.println("Note: " + warning));
        messages.println("The report is " + out.path().resolve(Report.PAGE));
    }
}
