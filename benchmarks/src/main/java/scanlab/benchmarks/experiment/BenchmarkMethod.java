package scanlab.benchmarks.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import scanlab.benchmarks.builtin.duckdb.DuckConnection;
import scanlab.benchmarks.builtin.duckdb.DuckDbContender;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.contest.Way;
import scanlab.engine.error.ScanlabException;

/**
 * A way that is a method of a JMH class. Its name says which case it is: {@code bkash_csv_tablesaw_allColumns} is the
 * question {@code bkash} on the input {@code csv}, by {@code tablesaw} in the variant {@code all-columns}. With no input the
 * table is in memory, and with no variant the contender is in its best form.
 *
 * @param benchmark the class and the method, as JMH names them
 */
public record BenchmarkMethod(String benchmark, String name, boolean takesThreads) implements Way {
    public static final String PACKAGE = "scanlab.benchmarks.jmh.";

    /** The others are code that answers one question and no other. */
    private static final Set<String> TAKE_ANY_QUESTION = Set.of("engine", "engine-eager", "duckdb", "read-bytes");

    /** A case for each method of a class in the package {@code jmh}, from the list that JMH's processor wrote. */
    static List<Case> casesOf(String className) {
        return BenchmarkList.defaultList()
                .find(
                        OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
                        List.of(Pattern.quote(PACKAGE + className + ".")),
                        List.of())
                .stream()
                .map(entry ->
                        caseOf(entry.getUsername(), entry.getParams().get().containsKey("threads")))
                .toList();
    }

    public static Case caseOf(String benchmark, boolean takesThreads) {
        List<String> words = new ArrayList<>(Stream.of(
                        benchmark.substring(benchmark.lastIndexOf('.') + 1).split("_"))
                .map(word -> word.replaceAll("(?<=.)(?=\\p{Upper})", "-").toLowerCase(Locale.ROOT))
                .toList());
        Input input = Stream.of(Input.CSV, Input.PARQUET)
                .filter(one -> words.size() > 1 && words.get(1).equals(one.toString()))
                .findFirst()
                .orElse(Input.MEMORY);
        if (input != Input.MEMORY) {
            words.remove(1);
        }
        if (words.size() < 2) {
            throw new ScanlabException(
                    "The name of " + benchmark + " must say which question it answers and who answers"
                            + " it, as bkash_myLoop and bkash_csv_myLoop do.");
        }
        return Case.of(words.get(0), new BenchmarkMethod(benchmark, words.get(1), takesThreads), input)
                .withVariant(String.join("-", words.subList(2, words.size())));
    }

    /** The class in which the method is written, which for an inherited one is not the class that JMH names. */
    public Class<?> declaringClass() {
        int dot = benchmark.lastIndexOf('.');
        try {
            return Stream.of(Class.forName(
                                    benchmark.substring(0, dot),
                                    false,
                                    getClass().getClassLoader())
                            .getMethods())
                    .filter(method -> method.getName().equals(benchmark.substring(dot + 1)))
                    .findFirst()
                    .orElseThrow()
                    .getDeclaringClass();
        } catch (ClassNotFoundException stale) {
            throw new ScanlabException("JMH lists " + benchmark + ", whose class is gone. Run mvn clean.", stale);
        }
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return name.equals(DuckDbContender.NAME) ? DuckConnection.whyMissing() : Optional.empty();
    }

    @Override
    public boolean isSingleThreaded(String variant) {
        return !takesThreads;
    }

    @Override
    public boolean isHandWritten(Task task) {
        return !TAKE_ANY_QUESTION.contains(name);
    }
}
