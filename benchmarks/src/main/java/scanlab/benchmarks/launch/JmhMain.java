package scanlab.benchmarks.launch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import scanlab.benchmarks.builtin.duckdb.DuckConnection;

/** The main class of {@code benchmarks.jar}: JMH's own, with defaults that suit a gate. */
public final class JmhMain {
    /** The system property that holds the pattern of what runs when the arguments name nothing. */
    static final String DEFAULT_PATTERN = "scanlab.benchmarks";

    private JmhMain() {}

    public static void main(String[] args) throws IOException {
        List<String> all = new ArrayList<>(List.of(args));
        try {
            all.addAll(0, defaultsFor(new CommandLineOptions(args)));
        } catch (CommandLineOptionException mistake) {
            // JMH is about to explain it.
        }
        org.openjdk.jmh.Main.main(all.toArray(String[]::new));
    }

    private static List<String> defaultsFor(CommandLineOptions given) {
        List<String> defaults = new ArrayList<>();
        if (given.getIncludes().isEmpty() && !given.shouldList() && !given.shouldListWithParams()) {
            defaults.add(System.getProperty(DEFAULT_PATTERN, "RowsVsColumns|CsvVsParquet|EagerVsLazy"));
        }
        if (!given.shouldFailOnError().hasValue()) {
            // Left alone, JMH exits with 0 after a wrong answer.
            defaults.add("-foe=true");
        }
        DuckConnection.whyMissing().ifPresent(reason -> {
            System.err.println(reason + " Its benchmarks are left out.");
            defaults.add("-e=^scanlab.*_duckdb");
        });
        return defaults;
    }
}
