package scanlab.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.api.Scanlab;
import scanlab.engine.format.ReadOptions;

/** What is in doubt about a column stops only the questions whose answers depend on it. */
class CsvQuestionsTest extends CsvFiles {
    private static final String GAPPY = "k,day,v\na,01/02/2024,9\nb,03/04/2024,n/a\nc,05/06/2024,10\n";

    private List<List<Object>> ask(String text, String sql, ReadOptions options) {
        return Scanlab.sql(sql.replace("FILE", "'" + write(text) + "'"), options)
                .collect()
                .rows();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT sum(v) FROM FILE",
                "SELECT max(v) FROM FILE",
                "SELECT k FROM FILE ORDER BY v LIMIT 1",
                "SELECT v AS w FROM FILE ORDER BY w",
                "SELECT k FROM FILE WHERE v > '9'"
            })
    void numbersKeptAsTextAreNeitherSummedNorOrdered(String sql) {
        assertThatThrownBy(() -> ask(GAPPY, sql, DEFAULT)).hasMessageContainingAll("line 3", "\"n/a\"", "--null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10%", "(5.00)", "5.00-", "৫০০"})
    void norIsTextThatPeopleReadAsNumbers(String value) {
        assertThatThrownBy(() -> ask("k,v\na," + value, "SELECT max(v) FROM FILE", DEFAULT))
                .hasMessageContainingAll("line 2", value);
    }

    @Test
    void otherQuestionsAreAnswered() {
        assertThat(ask(GAPPY, "SELECT k FROM FILE WHERE v = 'n/a'", DEFAULT)).hasToString("[[b]]");
        assertThat(ask(GAPPY, "SELECT max(TRY_CAST(v AS BIGINT)) FROM FILE", DEFAULT))
                .hasToString("[[10]]");
        assertThat(ask(GAPPY, "SELECT max(v) FROM FILE", DEFAULT.withNullWords(List.of("n/a"))))
                .hasToString("[[10]]");
        assertThat(ask(GAPPY, "SELECT max(v) FROM FILE", DEFAULT.withAllText(true)))
                .hasToString("[[n/a]]");
    }

    @Test
    void aColumnWithNoValuesIsNullInAnyType() {
        String sql = "SELECT count(*), sum(a * b), max(a), min(year(b)) FROM FILE WHERE a IS NULL OR a > 5 OR b = 'x'";
        assertThat(ask("k,a,b\n", sql, DEFAULT)).hasToString("[[0, null, null, null]]");
        assertThat(ask("k,a,b\nx,,\n", sql, DEFAULT)).hasToString("[[1, null, null, null]]");
    }

    @Test
    void lateValuesSettleWhatTheSampleLeftOpen() {
        String text = "day,v,w\n" + "01/02/2024,,NA\n".repeat(20_000) + "25/02/2024,1.5,9\n25/02/2024,2,10\n";
        assertThat(ask(text, "SELECT min(day) FROM FILE", DEFAULT)).hasToString("[[2024-02-01]]");
        assertThat(ask(text, "SELECT sum(v) FROM FILE", DEFAULT)).hasToString("[[3.5]]");
        assertThatThrownBy(() -> ask(text, "SELECT max(w) FROM FILE", DEFAULT)).hasMessageContaining("--null 'NA'");
    }
}
