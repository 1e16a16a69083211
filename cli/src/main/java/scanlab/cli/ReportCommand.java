package scanlab.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import scanlab.benchmarks.report.Report;
import scanlab.benchmarks.report.TextTables;
import scanlab.benchmarks.results.ResultsFolder;

@Command(
        name = "report",
        description =
                "Rebuild the charts, report.html and report.md of a results folder from its CSV files and run.json.",
        footer = {"", "Example:", "  scanlab report results/reference"})
final class ReportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A folder that bench wrote.")
    private Path folder = Path.of("");

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        show(new ResultsFolder(folder), spec.commandLine());
        return Main.DONE;
    }

    /** Prints the tables first, so that they are seen even where the folder cannot be written. */
    static void show(ResultsFolder results, CommandLine terminal) throws IOException {
        terminal.getOut()
                .append(TextTables.of(results.readRun(), results.readRows()))
                .flush();
        PrintWriter messages = terminal.getErr();
        Report.write(results).forEach(warning -> messages.println("Note: " + warning));
        messages.println("The report is " + results.path().resolve(Report.PAGE));
    }
}
