package scanlab.cli.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import javax.tools.ToolProvider;
import picocli.CommandLine.Command;
import scanlab.benchmarks.host.Jvm;
import scanlab.benchmarks.host.Processor;
import scanlab.benchmarks.report.Figures;
import scanlab.benchmarks.report.chart.Fonts;
import scanlab.benchmarks.results.Machine;
import scanlab.benchmarks.results.Status;
import scanlab.benchmarks.run.Checkup;
import scanlab.cli.Main;
import scanlab.cli.Subcommand;
import scanlab.engine.text.PrintableText;

@Command(
        name = "doctor",
        description = "Describe this machine, and try every contender on a small table.",
        footer = {"", "Example:", "  scanlab doctor"})
public final class DoctorCommand extends Subcommand {
    /** A fork may take 3 GB of heap, beside the run's own JVM and the page cache. */
    private static final long ENOUGH_MEMORY = 6_000_000_000L;

    private static final long ENOUGH_DISK = 1_000_000_000L;

    @Override
    public Integer call() throws IOException, InterruptedException {
        describeMachine();
        out().println("\nContenders, each tried on " + Figures.count(Checkup.ROWS, "row") + ":");
        boolean sound = true;
        try (Checkup checkup = new Checkup()) {
            for (String name : Checkup.names()) {
                Checkup.Outcome outcome = checkup.of(name);
                say(name, outcome.status() == Status.OK ? "works" : outcome.status() + ": " + outcome.reason());
                sound &= !outcome.status().failsTheRun();
            }
        }
        return sound ? Main.DONE : Main.CHECK_FAILED;
    }

    private void describeMachine() throws IOException {
        Machine machine = Machine.with(Jvm.current());
        say(
                "JDK",
                machine.jdk()
                        + (ToolProvider.getSystemJavaCompiler() == null
                                ? ", with no compiler. Lessons, exercises and --contender need a whole JDK."
                                : ""));
        say("System", machine.os());
        say("Processor", machine.cpu() + ", " + Figures.count(machine.cores(), "core"));
        OptionalInt bits = Processor.simdBits();
        say(
                "SIMD",
                bits.isPresent()
                        ? bits.getAsInt() + " bits, or " + bits.getAsInt() / Integer.SIZE + " ints at a time"
                        : "not known: this JVM was started without --add-modules jdk.incubator.vector");
        say(
                "Memory",
                Figures.bytes(machine.memoryBytes()) + ", of which a command's heap may take "
                        + Figures.bytes(Runtime.getRuntime().maxMemory())
                        + warning(machine.memoryBytes() < ENOUGH_MEMORY));
        long here = Files.getFileStore(Path.of(".")).getUsableSpace();
        long temporary = Files.getFileStore(Path.of(System.getProperty("java.io.tmpdir")))
                .getUsableSpace();
        say(
                "Disk",
                Figures.bytes(here) + " free here, " + Figures.bytes(temporary) + " for temporary files"
                        + warning(here < ENOUGH_DISK));
        say("Charts", Fonts.whyNoCharts().orElse("can be drawn"));
    }

    private static String warning(boolean isTooLittle) {
        return isTooLittle ? ". That is little for the default table: give bench --rows 1000000." : "";
    }

    /** Line by line, since starting Spark takes a while. */
    private void say(String subject, String fact) {
        PrintWriter out = out();
        out.println(String.format(Locale.ROOT, "%-16s %s", subject, PrintableText.escape(fact)));
        out.flush();
    }
}
