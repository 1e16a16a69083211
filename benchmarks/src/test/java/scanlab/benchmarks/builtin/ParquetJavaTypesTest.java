package scanlab.benchmarks.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.benchmarks.contest.Task;

/** The contenders that read Parquet with parquet-java know each of the engine's types, and the fields of a struct. */
class ParquetJavaTypesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            (4.5 + i / 10)::FLOAT                                    ; x         ; = 4.7                             ; 4.7|2
            TIME '09:30' + to_hours(i)                               ; x         ; > '10:45'                         ; 11:30:00|2
            make_timestamp_ns(1000 + i)                              ; x         ; > '1970-01-01 00:00:00.000001001' ; 1970-01-01 00:00:00.000001002|2
            to_timestamp(i * 3600)                                   ; x         ; > '1970-01-01 07:00:00+06'        ; 1970-01-01 02:00:00+00|2
            (i + 0.5)::DECIMAL(38,18)                                ; x         ; > 2                               ; 2.500000000000000000|2
            CASE WHEN i > 0 THEN {a: [i], b: {c: 'w' || i, d: i}} END ; "x.b.c"  ; <> 'w1'                           ; w2|2
            """)
    void groupsAndFiltersByEachType(String stored, String column, String test, String right) throws Exception {
        Path file = Asking.parquet(
                folder.resolve("t.parquet"), "SELECT [i] AS list, " + stored + " AS x, i FROM range(3) t(i)");
        Task task =
                Asking.task(file, "SELECT " + column + ", sum(i) FROM t WHERE " + column + " " + test + " GROUP BY 1");
        for (String contender : List.of("parquet-java", "row-loop", "engine")) {
            assertThat(Asking.lines(contender, task)).as(contender).containsExactly(right);
        }
    }
}
