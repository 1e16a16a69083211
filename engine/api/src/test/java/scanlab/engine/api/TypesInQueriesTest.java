package scanlab.engine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static scanlab.engine.api.Scanlab.col;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.engine.column.DataType;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.TypeMismatchException;

/** Instants, times, FLOATs, nanoseconds and long numbers, against values worked out by hand. */
class TypesInQueriesTest {
    private static final ZoneId DHAKA = ZoneId.of("Asia/Dhaka");
    private static final Table TABLE = Table.builder()
            .column(
                    "seen",
                    Instant.parse("2024-02-29T20:30:00Z").atZone(DHAKA),
                    Instant.parse("2024-02-29T17:00:00Z").atZone(DHAKA),
                    null)
            .column("starts", LocalTime.of(9, 30), LocalTime.of(10, 15), null)
            .column("rating", 4.7f, 19.99f, null)
            .column(
                    "tick",
                    LocalDateTime.parse("2024-12-31T23:59:59.999999999"),
                    LocalDateTime.parse("2024-12-31T23:59:59.999999"),
                    null)
            .column(
                    "amount",
                    DataType.decimal(38, 18),
                    List.of(new BigDecimal("12.5"), new BigDecimal("-100.25"), new BigDecimal("20")))
            .column("code", new BigInteger("99999999999999999999"), new BigInteger("100000000000000000000"), 7)
            .build();

    private static String text(Frame<?> answer) {
        return answer.lazy().collect().rows().stream()
                .map(row -> row.stream()
                        .map(value -> value == null ? "NULL" : ValueText.of(value))
                        .collect(Collectors.joining(", ")))
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        SELECT seen, month(seen) FROM t LIMIT 2                                | 2024-03-01 02:30:00+06, 3; 2024-02-29 23:00:00+06, 2
        SELECT count(*) FROM t WHERE seen >= '2024-03-01'                      | 1
        SELECT count(*) FROM t WHERE seen = '2024-02-29T15:30:00-05:00'        | 1
        SELECT seen::TIME, seen::TIMESTAMP FROM t LIMIT 1                      | 02:30:00, 2024-03-01 02:30:00
        SELECT max(starts) FROM t WHERE starts > '9:00'                        | 10:15:00
        SELECT count(*) FROM t WHERE rating = 4.7 OR rating IN (19.99, 1)      | 2
        SELECT max(rating), min(rating * 1.1), min(rating)::DOUBLE FROM t      | 19.99, 5.17, 4.699999809265137
        SELECT count(DISTINCT tick), max(tick), year(max(tick)) FROM t         | 2, 2024-12-31 23:59:59.999999999, 2024
        SELECT count(*) FROM t WHERE tick > TIMESTAMP '2024-12-31 23:59:59.999999' | 1
        SELECT sum(amount), median(amount), avg(amount * 3) FROM t             | -67.750000000000000000, 12.500000000000000000, -67.75
        SELECT round(median(amount), 2) FROM t WHERE amount IN (12.5, 20)      | 16.25
        SELECT code FROM t ORDER BY code DESC                                  | 100000000000000000000; 99999999999999999999; 7
        """)
    void answers(String sql, String expected) {
        assertThat(text(TABLE.sql(sql))).isEqualTo(expected);
    }

    @Test
    void aQuerysOwnZoneWinsOverTheFilesInEveryStep() {
        LazyTable question = TABLE.lazy()
                .sql(
                        "SELECT max(seen), month(max(seen)), count(*), max(tick)::DATE::TIMESTAMPTZ FROM t WHERE seen < '2024-03-01'");

        assertThat(text(question)).isEqualTo("2024-02-29 23:00:00+06, 2, 1, 2024-12-31 00:00:00+06");
        assertThat(text(question.inTimeZone(DHAKA).inTimeZone(ZoneOffset.UTC)))
                .isEqualTo("2024-02-29 20:30:00+00, 2, 2, 2024-12-31 00:00:00+00");
    }

    @Test
    void aTableThatNamesTwoZonesIsAskedInUtc() {
        Table table = Table.withHeader("here", "there")
                .row(OffsetDateTime.parse("2024-03-01T02:30+06:00"), OffsetDateTime.parse("2024-02-29T15:30-05:00"))
                .build();

        assertThat(text(table.sql("SELECT day(here), day(there), here = there, here FROM t")))
                .isEqualTo("29, 29, true, 2024-03-01 02:30:00+06");
    }

    @Test
    void aJavaTimeWithNanosecondsOrdersAColumnThatReachesPast2262() {
        LocalDateTime noon = LocalDateTime.of(2024, 1, 1, 12, 0);
        Table table = Table.builder()
                .column("until", noon, LocalDateTime.of(9999, 12, 31, 0, 0))
                .build();

        assertThat(Stream.of(
                                col("until").ge(noon.plusNanos(1)),
                                col("until").lt(noon.plusNanos(1)),
                                col("until").gt(noon.minusNanos(1)),
                                col("until").le(noon.minusNanos(1)))
                        .map(condition -> table.filter(condition).rowCount()))
                .containsExactly(1L, 1L, 2L, 0L);
    }

    @Test
    void aClockTimeIsNotStoredAsAnInstant() {
        List<LocalDateTime> noon = List.of(LocalDateTime.of(2024, 1, 1, 12, 0));

        assertThatThrownBy(() ->
                        Table.builder().column("seen", DataType.INSTANT, noon).build())
                .isInstanceOf(TypeMismatchException.class);
        assertThatThrownBy(() -> TABLE.select("seen")
                        .concat(Table.builder().column("seen", noon).build()))
                .isInstanceOf(TypeMismatchException.class);
    }

    @Test
    void writesThemAsText(@TempDir Path folder) throws IOException {
        Table row = TABLE.head(1);

        assertThat(Files.readAllLines(row.write(folder.resolve("t.csv"))))
                .last()
                .isEqualTo(
                        "2024-03-01 02:30:00+06,09:30:00,4.7,2024-12-31 23:59:59.999999999,12.500000000000000000,99999999999999999999");
        assertThat(Files.readString(row.select("seen", "starts", "rating").write(folder.resolve("t.jsonl"))))
                .isEqualTo("{\"seen\":\"2024-03-01 02:30:00+06\",\"starts\":\"09:30:00\",\"rating\":4.7}\n");
    }
}
