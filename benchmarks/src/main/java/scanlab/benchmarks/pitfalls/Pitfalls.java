package scanlab.benchmarks.pitfalls;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import scanlab.engine.error.ScanlabException;

/** Runs a pair as its annotations say. */
public final class Pitfalls {
    public static final String LABEL =
            "Outside the gate: no answer was checked, and \"wrong\" is measured wrongly on purpose.";

    /**
     * One line of JMH's summary.
     *
     * @param error half the width of the 99.9% confidence interval; NaN below three samples
     */
    public record Score(String method, String mode, long samples, double value, double error, String unit) {}

    private Pitfalls() {}

    /**
     * Returns the wrong one's score first.
     *
     * @param isTrial whether to run for only a moment, and in this JVM, to see that it runs at all
     */
    public static List<Score> run(Class<?> pair, boolean isTrial) {
        // JMH's lock is shared by every JMH program on the machine and fails with a stack trace.
        System.setProperty("jmh.ignoreLock", "true");
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(pair.getName() + "."))
                .jvmArgs("-Xmx256m")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        if (isTrial) {
            options.forks(0).warmupIterations(0).measurementTime(TimeValue.milliseconds(1));
        }
        try {
            return new Runner(options.build())
                    .run().stream()
                            .map(Pitfalls::scoreOf)
                            .sorted(Comparator.comparing(Score::method).reversed())
                            .toList();
        } catch (RunnerException failure) {
            throw new ScanlabException(
                    "JMH could not run " + pair.getName() + ". Name a class of " + Pitfalls.class.getPackageName()
                            + ".",
                    failure);
        }
    }

    private static Score scoreOf(RunResult run) {
        Result<?> result = run.getPrimaryResult();
        return new Score(
                result.getLabel(),
                run.getParams().getMode().shortLabel(),
                result.getSampleCount(),
                result.getScore(),
                result.getScoreError(),
                result.getScoreUnit());
    }
}
