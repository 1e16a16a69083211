package scanlab.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.benchmarks.results.Status;

class FindingsTest {
    private final MadeUpRun run = new MadeUpRun("why");

    private List<String> findings() {
        return Findings.of(run.standings());
    }

    @Test
    void aClearLeadIsCalledFasterAndTheFloorIsNoRival() {
        run.timed("loop", 90, 100, 110)
                .timed("duckdb", 9, 10, 11)
                .timed("engine", 19, 20, 21)
                .timed("read-bytes", 1, 1, 1);
        assertThat(findings())
                .containsExactly(
                        "duckdb (10 ms) is faster than every other. Next is engine (20 ms), which takes 2.0x as long."
                                + " Last is loop (hand-written, 1 thread, 100 ms), which takes 10x as long.");
    }

    @Test
    void intervalsThatTouchShowNoClearDifference() {
        run.timed("engine", 9, 10, 12).timed("duckdb", 12, 20, 21);
        assertThat(findings()).containsExactly("engine (10 ms) shows no clear difference from duckdb (20 ms).");
    }

    @Test
    void aWideIntervalFurtherBackAlsoDeniesTheLead() {
        run.timed("engine", 9, 10, 11).timed("duckdb", 19, 20, 21).timed("tablesaw", 10, 30, 50);
        assertThat(findings())
                .singleElement()
                .asString()
                .contains("no clear difference", "tablesaw")
                .doesNotContain("faster");
    }

    @Test
    void eachInputHasItsOwnRaceAndVariantsMeetTheirOrdinaryForm() {
        run.timed("engine/parquet", 1, 1, 1)
                .timed("engine/csv", 8, 8, 8)
                .timed("duckdb/csv", 4, 4, 4)
                .timed("engine/csv/naive", 24, 24, 24);
        assertThat(findings())
                .satisfiesExactly(
                        race -> assertThat(race).startsWith("On csv, duckdb (4 ms) is faster than every other."),
                        inputs -> assertThat(inputs)
                                .contains(
                                        "parquet with engine (1 ms) is faster than csv with duckdb (4 ms), which takes 4.0x"),
                        variant -> assertThat(variant)
                                .isEqualTo("engine (naive) on csv takes 3.0x as long as its ordinary form."));
    }

    @Test
    void casesWithNoTimeAreNamed() {
        run.timed("engine", 1, 1, 1).without("tablesaw", Status.OUT_OF_MEMORY);
        assertThat(findings())
                .containsExactly(
                        "Only engine (1 ms) has a time, so there is nothing to compare.",
                        "tablesaw has no time: out-of-memory: why");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1|1.0x", "1.034|1.03x", "1.56|1.6x", "0.0512|0.051x", "23.4|23x", "123.4|123x", "45678|45,678x"})
    void ratiosKeepTheDigitsThatMatter(double ratio, String text) {
        assertThat(Figures.ratio(ratio)).isEqualTo(text);
    }
}
