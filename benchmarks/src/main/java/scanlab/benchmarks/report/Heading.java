package scanlab.benchmarks.report;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.Timing;

/** The columns that a table of results can have. */
enum Heading {
    CONTENDER("contender", Standings::label),
    INPUT("input", (standings, row) -> row.id().input()),
    THREADS("threads", (standings, row) -> Integer.toString(row.threads())),
    MEDIAN(
            "median",
            (standings, row) -> row.timing() == null
                    ? row.status().toString()
                    : Figures.time(row.timing().medianMs())),
    INTERVAL("interval", (standings, row) -> interval(row.timing())),
    RATIO("ratio", Standings::ratio),
    SET_UP(
            "set-up",
            (standings, row) -> row.costs().setupMs() == null
                    ? ""
                    : Figures.time(row.costs().setupMs())),
    ALLOCATED("allocated", (standings, row) -> Figures.bytes(row.costs().allocatedBytes())),
    PEAK_HEAP("peak heap", (standings, row) -> Figures.bytes(row.costs().peakHeapBytes())),
    PEAK_PROCESS("peak process", (standings, row) -> Figures.bytes(row.costs().peakRssBytes())),
    FILE("file", (standings, row) -> Figures.bytes(row.fileBytes())),
    READ("read", (standings, row) -> Figures.bytes(row.costs().bytesRead())),
    SHALLOW("shallow", (standings, row) -> row.columns().isEmpty() ? "" : Figures.bytes(Footprints.shallow(row))),
    DEEP("deep", (standings, row) -> row.columns().isEmpty() ? "" : Figures.bytes(Footprints.deep(row))),
    BYTES_A_ROW("bytes a row", (standings, row) -> Footprints.bytesPerRow(row)),
    SMALLER("saving", (standings, row) -> Footprints.of(standings).factor(row));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // the functions capture nothing
    private final BiFunction<Standings, ResultRow, String> cell;

    Heading(String title, BiFunction<Standings, ResultRow, String> cell) {
        this.title = title;
        this.cell = cell;
    }

    /** The wanted columns in which some case has something to show. */
    static List<Heading> filled(Stream<Heading> wanted, List<Standings> questions) {
        return wanted.filter(heading -> questions.stream().anyMatch(heading::showsAny))
                .toList();
    }

    String title() {
        return title;
    }

    String cell(Standings standings, ResultRow row) {
        return cell.apply(standings, row);
    }

    boolean isFigure() {
        return this != CONTENDER && this != INPUT;
    }

    private boolean showsAny(Standings standings) {
        return standings.rows().stream().anyMatch(row -> !cell(standings, row).isEmpty());
    }

    private static String interval(@Nullable Timing timing) {
        if (timing == null) {
            return "";
        }
        String low = Figures.time(timing.lowMs());
        String high = Figures.time(timing.highMs());
        String unit = high.substring(high.indexOf(' '));
        return low.replace(unit, "") + " to " + high;
    }
}
