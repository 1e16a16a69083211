package scanlab.benchmarks.report;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.RunRecord;

/** The results for a terminal: one table an experiment. */
public final class TextTables {
    private static final List<Heading> HEADINGS = List.of(
            Heading.CONTENDER,
            Heading.INPUT,
            Heading.THREADS,
            Heading.MEDIAN,
            Heading.INTERVAL,
            Heading.RATIO,
            Heading.ALLOCATED,
            Heading.FILE,
            Heading.READ);

    /** A terminal is too narrow for every column, so each kind of experiment shows those that it is about. */
    private static final List<Heading> PEAK_HEADINGS = List.of(
            Heading.CONTENDER,
            Heading.INPUT,
            Heading.MEDIAN,
            Heading.INTERVAL,
            Heading.RATIO,
            Heading.PEAK_HEAP,
            Heading.PEAK_PROCESS,
            Heading.FILE,
            Heading.READ);

    private static final List<Heading> SIZE_HEADINGS = List.of(
            Heading.CONTENDER,
            Heading.THREADS,
            Heading.MEDIAN,
            Heading.INTERVAL,
            Heading.SHALLOW,
            Heading.DEEP,
            Heading.BYTES_A_ROW,
            Heading.SMALLER);

    private TextTables() {}

    public static String of(RunRecord run, List<ResultRow> rows) {
        StringBuilder text = new StringBuilder();
        Standings.byExperiment(run, rows)
                .values()
                .forEach(questions -> text.append(table(questions)).append('\n'));
        return text + "Interval: " + run.settings().interval() + ". Ratio: a median over the fastest; ~ means no clear"
                + " difference from it.\n";
    }

    private static String table(List<Standings> questions) {
        Standings first = questions.get(0);
        List<Heading> headings = Heading.filled(headingsFor(first).stream(), questions);
        List<Integer> widths =
                headings.stream().map(heading -> width(heading, questions)).toList();
        String titles = line(headings, widths, Heading::title);

        StringBuilder text = new StringBuilder(first.experiment() + ", " + first.inputRows() + "\n\n" + titles);
        for (Standings standings : questions) {
            String rule = "-- " + standings.question() + " ";
            text.append(rule)
                    .append("-".repeat(Math.max(0, titles.length() - 1 - rule.length())))
                    .append('\n');
            standings
                    .rows()
                    .forEach(row -> text.append(line(headings, widths, heading -> heading.cell(standings, row))));
        }
        questions.stream()
                .flatMap(standings -> standings.rows().stream())
                .filter(row -> !row.detail().isEmpty())
                .forEach(row -> text.append("  " + row.id() + ": " + row.status() + ": " + row.detail() + "\n"));
        questions.forEach(standings -> standings
                .memoryFinding()
                .ifPresent(finding -> text.append("\n" + finding.replace(". ", ".\n") + "\n")));
        return text.toString();
    }

    private static List<Heading> headingsFor(Standings standings) {
        if (standings.rows().stream().anyMatch(row -> !row.columns().isEmpty())) {
            return SIZE_HEADINGS;
        }
        return standings.isAboutMemory() ? PEAK_HEADINGS : HEADINGS;
    }

    private static int width(Heading heading, List<Standings> questions) {
        return questions.stream()
                .flatMap(standings -> standings.rows().stream()
                        .map(row -> heading.cell(standings, row).length()))
                .reduce(heading.title().length(), Math::max);
    }

    private static String line(List<Heading> headings, List<Integer> widths, Function<Heading, String> cellOf) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < headings.size(); column++) {
            String cell = cellOf.apply(headings.get(column));
            String padding = " ".repeat(widths.get(column) - cell.length());
            line.add(headings.get(column).isFigure() ? padding + cell : cell + padding);
        }
        return line.toString().stripTrailing() + "\n";
    }
}
