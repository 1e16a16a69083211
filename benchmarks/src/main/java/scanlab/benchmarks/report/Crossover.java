package scanlab.benchmarks.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import scanlab.benchmarks.experiment.Scale;

/** Estimates from {@code scale} at what size Spark on a cluster would overtake the best contender on one machine. */
final class Crossover {
    private static final List<Integer> MACHINES = List.of(4, 16, 64);

    /** Below this, Spark's time is nearly all fixed cost. */
    private static final long LEAST_ROWS = 1_000_000;

    /** An estimate deserves no more. */
    private static final MathContext DIGITS = new MathContext(2);

    private static final String ASSUMPTIONS = "The estimate assumes that time stays a straight line far past the sizes"
            + " measured, that every machine is like this one and has its share of the file in memory, that the work divides"
            + " perfectly, and that the network costs nothing. A real cluster does worse, and so does one machine once the"
            + " file outgrows its memory.";

    private Crossover() {}

    /** Sentences about the sizes of {@code scale}, and none for another experiment. */
    static List<String> of(List<Standings> sizes) {
        if (!sizes.get(0).experiment().equals(Scale.NAME)) {
            return List.of();
        }
        List<Growth> usable = Growth.of(sizes).stream()
                .filter(growth -> growth.smallest().id().variant().isEmpty())
                .filter(growth -> growth.largest().rows() >= LEAST_ROWS && growth.grows())
                .toList();
        Optional<Growth> spark = usable.stream().filter(Growth::isSpark).findFirst();
        Optional<Growth> single =
                usable.stream().filter(growth -> !growth.isSpark()).min(Comparator.comparingDouble(Growth::msARow));
        if (spark.isEmpty() || single.isEmpty()) {
            return List.of(
                    "There is no estimate of a crossover. It needs Spark in local mode and another contender, each with"
                            + " a time that clearly grows from the smallest table to one of "
                            + Figures.count(LEAST_ROWS, "row") + " or more.");
        }
        List<String> sentences = new ArrayList<>();
        sentences.add(
                "Estimate, not a measurement: where would a Spark cluster overtake one machine? On straight lines through"
                        + " the smallest and largest tables, " + line(single.get()) + ", and " + line(spark.get())
                        + ".");
        MACHINES.forEach(machines -> sentences.add(
                "Estimate for " + machines + " machines: " + estimate(single.get(), spark.get(), machines)));
        sentences.add(ASSUMPTIONS);
        return sentences;
    }

    private static String line(Growth growth) {
        return growth.contender() + " takes " + Figures.time(growth.fixedMs()) + " plus "
                + Figures.time(growth.msARow() * 1e6) + " for each million rows";
    }

    /** Machines share the cost of the rows, but not the fixed cost, which the saving on the rows must pay off. */
    private static String estimate(Growth single, Growth spark, int machines) {
        double savedMsARow = single.msARow() - spark.msARow() / machines;
        if (savedMsARow <= 0) {
            return "at no size, since together they are still no faster for each row.";
        }
        double behindMs = spark.fixedMs() - single.fixedMs();
        double startUpMs = Objects.requireNonNullElse(spark.smallest().costs().setupMs(), 0.0);
        return "from about " + rows(behindMs / savedMsARow) + " with Spark running, or "
                + rows((behindMs + startUpMs) / savedMsARow) + " with its start-up of " + Figures.time(startUpMs) + ".";
    }

    private static String rows(double rows) {
        return Figures.count(new BigDecimal(Math.max(0, rows), DIGITS).longValue(), "row");
    }
}
