package scanlab.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** A column has the type of all its values, and no value is changed to fit. */
class CsvTypesTest extends CsvFiles {
    /** A file of one column, v, beside a key. The values are given with a slash between spaces. */
    private static String column(String values) {
        return "k,v\n"
                + Arrays.stream(values.split(" / "))
                        .map(value -> "k,\"" + value + "\"\n")
                        .collect(Collectors.joining());
    }

    private String valuesOf(String values, ReadOptions options) {
        return read(column(values), options).text().replace("k|", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 / -2 / +3 | BIGINT | 1 / -2 / 3
            1 / -9223372036854775808 / 9223372036854775807 | BIGINT | 1 / -9223372036854775808 / 9223372036854775807
            1 / 9223372036854775808 | VARCHAR | 1 / 9223372036854775808
            1 / 2 / 007 | VARCHAR | 1 / 2 / 007
            1 / +8801711000000 | VARCHAR | 1 / +8801711000000
            1 / 2 / 1.5 / .25 | DECIMAL(18,2) | 1.00 / 2.00 / 1.50 / 0.25
            1 / 12.0 | DECIMAL(18,1) | 1.0 / 12.0
            1.234 / 5 | DECIMAL(18,3) | 1.234 / 5.000
            1,234 / 0,5 | DECIMAL(18,3) | 1.234 / 0.500
            1e3 / 2.5e-2 | DECIMAL(18,3) | 1000.000 / 0.025
            0.5 / 123456789012345678 | DOUBLE | 0.5 / 1.2345678901234568e+17
            0.1234567890123456789 / -0.0 / 1e30 | DOUBLE | 0.12345678901234568 / -0.0 / 1e+30
            1.5 / NaN / -inf | DOUBLE | 1.5 / nan / -inf
            1 / NA | VARCHAR | 1 / NA
            TRUE / false | BOOLEAN | true / false
            true / 1 | VARCHAR | true / 1
            2024-02-29 / 2024-3-1 | DATE | 2024-02-29 / 2024-03-01
            2024-02-29 / 2023-02-29 | VARCHAR | 2024-02-29 / 2023-02-29
            2024-01-31 / 2024-01-31T10:15 / 2024-01-31 10:15:00.25 | TIMESTAMP | 2024-01-31 00:00:00 / 2024-01-31 10:15:00 / 2024-01-31 10:15:00.25
            2024-01-31 10:15:00.123456789 | VARCHAR | 2024-01-31 10:15:00.123456789
            2024-01-31T10:15:00+06:00 | VARCHAR | 2024-01-31T10:15:00+06:00
            01/02/2024 / 25/03/2024 | DATE | 2024-02-01 / 2024-03-25
            1/2/2024 9:05 PM / 3/25/2024 | TIMESTAMP | 2024-01-02 21:05:00 / 2024-03-25 00:00:00
            25/03/2024 / 3/25/2024 | VARCHAR | 25/03/2024 / 3/25/2024
            1 May 2024 / 2 MAY 2024 | DATE | 2024-05-01 / 2024-05-02
            −5,25 / 3 | DECIMAL(18,2) | -5.25 / 3.00
            2024年1月5日 / 2024年10月15日 | DATE | 2024-01-05 / 2024-10-15
            2024. 1. 5. | DATE | 2024-01-05
            5. 1. 2024 | DATE | 2024-01-05
            Friday, January 5, 2024 | DATE | 2024-01-05
            15/01/2024, 10:30 / 16/01/2024 1:05\u202FPM | TIMESTAMP | 2024-01-15 10:30:00 / 2024-01-16 13:05:00
            10.0.0.1 / 192.168.100.200 | VARCHAR | 10.0.0.1 / 192.168.100.200
            """)
    void theTypeIsThatOfAllTheValues(String written, String type, String expected) {
        assertThat(read(column(written)).schema().field("v").type()).hasToString(type);
        assertThat(valuesOf(written, DEFAULT)).isEqualTo(expected);
    }

    @Test
    void doubtsNameTheirOptionAndTheOptionReadsTheValue() {
        refusal(column("5 / 1,234")).hasMessageContainingAll("line 3", "1,234", "--decimal", "--thousands");
        assertThat(valuesOf("5 / 1,234", DEFAULT.withDecimal(','))).isEqualTo("5.000 / 1.234");
        assertThat(valuesOf("5 / 1,234 / 12,34,567", DEFAULT.withThousands(',')))
                .isEqualTo("5 / 1234 / 1234567");
        assertThat(valuesOf("1,234 / 12,50", DEFAULT.withThousands(','))).isEqualTo("1,234 / 12,50");
        refusal(column("5.5 / 1,234")).hasMessageContainingAll("line 3", "--thousands");
        refusal(column("$5 / $1,200.50")).hasMessageContainingAll("line 2", "--currency '$'");
        assertThat(valuesOf("-$5 / $1,200.50", DEFAULT.withCurrency("$").withThousands(',')))
                .isEqualTo("-5.00 / 1200.50");
        assertThat(valuesOf("1\u00A0200,5 €", DEFAULT.withCurrency("€").withThousands(' ')))
                .isEqualTo("1200.5");
        assertThat(valuesOf("$5", DEFAULT.withAllText(true))).isEqualTo("$5");
        refusal(column("01/02/2024")).hasMessageContainingAll("line 2", "--date-format 'd/M/yyyy'");
        refusal(column("31/01/24")).hasMessageContaining("--date-format 'd/M/yy'");
        assertThat(valuesOf("31/01/99", DEFAULT.withDateFormat("d/M/yy"))).isEqualTo("1999-01-31");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dd/MM/yyyy", "DD/MM/YYYY", "dd/mm/yyyy", "%d/%m/%Y"})
    void aDateFormatMayBeWrittenInAnyUsualWay(String format) {
        assertThat(valuesOf("01/02/2024 / 3/4/2024", DEFAULT.withDateFormat(format)))
                .isEqualTo("2024-02-01 / 2024-04-03");
    }

    @Test
    void aDateFormatMayHaveATimeOrNoMarks() {
        assertThat(valuesOf("01.02.2024 13:05", DEFAULT.withDateFormat("%d.%m.%Y %H:%M")))
                .isEqualTo("2024-02-01 13:05:00");
        assertThat(valuesOf("20240201", DEFAULT.withDateFormat("yyyyMMdd"))).isEqualTo("2024-02-01");
        assertThatThrownBy(() -> valuesOf("1", DEFAULT.withDateFormat("{"))).hasMessageContaining("--date-format");
    }

    @Test
    void otherColumnsSettleWhatOneLeavesOpen() {
        assertThat(read("a,b\n01/02/2024,25/03/2024\n").text()).isEqualTo("2024-02-01|2024-03-25");
        assertThat(read("a;b\n1,234;2,5\n").text()).isEqualTo("1.234|2.5");
        assertThat(read("a;b\n1.234;2.5\n1.234;3\n").text()).isEqualTo("1.234|2.5 / 1.234|3.0");
        refusal("a;b\n1.234;2,5\n").hasMessageContaining("--thousands \".\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a;b\n126.329;x\n950;y\n", "a\tb\n126.329\t1.200.500\n950\t7\n", "a|b\n126.329|1,5\n950|n/a\n"})
    void aPointMayPartThousandsWhereTheCommaIsTheDecimalMark(String text) {
        refusal(text).hasMessageContainingAll("line 2", "126.329", "--decimal", "--thousands");
        assertThat(read(text, DEFAULT.withThousands('.')).text()).startsWith("126329|");
    }

    @Test
    void amountsAsBanksAndAccountantsWriteThem() {
        String amounts = " $1,200.00  /  $(5.00) / ($6.00) / 7.00- /  $-   ";
        refusal(column(" $(1,200.00)")).hasMessageContaining("--currency '$' --thousands \",\" --accounting");
        assertThat(valuesOf(
                        amounts, DEFAULT.withCurrency("$").withThousands(',').withAccounting(true)))
                .isEqualTo("1200.00 / -5.00 / -6.00 / -7.00 / 0.00");
        refusal(column("1’234.50")).hasMessageContaining("--thousands \"'\"");
        assertThat(valuesOf("1’234.50", DEFAULT.withThousands('\''))).isEqualTo("1234.50");
        refusal(column("$3.459")).hasMessageNotContaining("--thousands");
        assertThat(read(column("9,50 zł")).schema().field("v").whyText()).contains("--currency 'zł'");
        refusal(column("31.12.23")).hasMessageContaining("--date-format 'dd.MM.yy'");
    }

    @Test
    void longFractionsAreDoublesWithANoteUnlessEveryDigitIsWanted() {
        String value = "1.2345678901234567890123";
        assertThat(read(column(value)).notes()).singleElement().asString().contains("DOUBLE");
        assertThat(valuesOf(value, DEFAULT.withKeepAllDigits(true))).isEqualTo(value);
        assertThat(valuesOf(value + "7".repeat(30), DEFAULT.withKeepAllDigits(true)))
                .isEqualTo(value + "7".repeat(30));
    }

    @Test
    void nullWordsAreNullOnlyWhenNamed() {
        assertThat(read(column("1 / 2 / n/a")).schema().field("v").whyText())
                .contains("t.csv, line 4", "\"n/a\"", "--null");
        assertThat(read("a,b\n-999,NA\nNA,x\n5,y\n", DEFAULT.withNullWords(List.of("NA", "-999")))
                        .text())
                .isEqualTo("null|null / null|x / 5|y");
    }

    @Test
    void aColumnThatStartsEmptyTakesTheTypeOfItsLateValues() {
        assertThat(read("a,b\nx,\nx,\nx,\nx,5\n").schema().field("b").type()).isEqualTo(DataType.INT64);
    }

    @Test
    void aGuessIsCheckedEvenInRowsThatAreNotRead() {
        Source guessed = FileSources.open(write("v\n" + "1\n".repeat(100_000) + "1.5\n"), DEFAULT);
        assertThat(guessed.typesAreGuessed()).isTrue();
        try (Scan scan = guessed.open(new ScanRequest(List.of(0), null, Batch.MAX_ROWS, 1, new ScanCounters()))) {
            ScanCursor cursor = scan.newCursor();
            assertThatThrownBy(() -> {
                        while (cursor.nextPiece() != ScanCursor.END) {
                            while (cursor.nextBatch() > 0) {
                                cursor.read(0, Selection.all(0));
                            }
                        }
                    })
                    .hasMessageContaining("1.5");
        }
        assertThat(guessed.withSettledTypes(2).schema().types()).containsExactly(DataType.decimal(18, 1));
    }

    @Test
    void aDeclaredTypeTakesWhatFitsExactlyAndRefusesTheRest() {
        assertThat(valuesOf("007 / 12.0 / -128", declaring("V", DataType.INT8))).isEqualTo("7 / 12 / -128");
        assertThat(valuesOf("25/03/2024", declaring("v", DataType.DATE))).isEqualTo("2024-03-25");
        assertThat(valuesOf("9".repeat(30), declaring("v", DataType.INT128))).isEqualTo("9".repeat(30));
        refusal(column("1 / 128"), declaring("v", DataType.INT8)).hasMessageContainingAll("line 3", "\"v\"", "\"128\"");
        refusal(column("1.25 / 100"), declaring("v", DataType.decimal(4, 2))).hasMessageContainingAll("line 3", "100");
        refusal("v\n" + "1\n".repeat(100_000) + "1.5\n", declaring("v", DataType.INT64))
                .hasMessageContainingAll("line 100002", "\"v\"", "\"1.5\"");
        refusal(column("1"), declaring("w", DataType.INT8)).hasMessageContaining("\"w\"");
    }
}
