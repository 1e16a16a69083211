package scanlab.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.format.files.FileSources;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;

/** A file as people save it gives the rows of the clean one, or a message that names the cause. */
class CsvFormsTest extends CsvFiles {
    private static final String CLEAN = "id,city,amount\n1,Dhaka,12.50\n2,Khulna,7.25\n3,,100.00\n";
    private static final String ROWS = "1|Dhaka|12.50 / 2|Khulna|7.25 / 3|null|100.00";

    static Stream<String> forms() {
        return Stream.of(
                CLEAN,
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', '|'),
                CLEAN.replace(',', ';').replace('.', ','),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("0\n", "0\r\n"),
                CLEAN.strip(),
                "\uFEFF" + CLEAN,
                "\uFEFFsep=;\r\n" + CLEAN.replace(',', ';'),
                "\n,,\n" + CLEAN.replace("5\n", "5\n\n  \n,,\n , ,\n") + ",,\n\n",
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace("\n", ",,,\r\n"),
                CLEAN.replace("\n", ",\n").replaceFirst(",\n", "\n"),
                CLEAN.replaceFirst("\n", ",\n"),
                CLEAN.replace(",", " , "),
                CLEAN.replace("city", "\u00A0city \u00A0"),
                CLEAN.replaceAll("(?m)(?<=^|,)([^,\n]*)(?=,|\n)", "\"$1\""),
                CLEAN.replace("Dhaka", " \"Dhaka\" "),
                CLEAN.replace("12.50", "1.25E+01").replace("100.00", "1e2"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheCleanRows(String text) {
        Reading reading = read(text);
        assertThat(reading.schema().names()).containsExactly("id", "city", "amount");
        assertThat(reading.text()).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t.CSV", "t.txt", "t.tsv", "t.csv.gz", "t.TXT.GZ", "[a] c=b.csv"})
    void theNameDoesNotMatter(String name) {
        assertThat(read(write(name, CLEAN.getBytes(UTF_8)), DEFAULT).text()).isEqualTo(ROWS);
    }

    @Test
    void skippedRowsAreCountedInANote() {
        assertThat(read(CLEAN + "\n,,\n").notes()).containsExactly("Skipped 2 empty rows.");
    }

    @Test
    void quotesKeepSpacesSeparatorsAndEmptyText() {
        assertThat(read("a,b\n\" x \",27\" wide\n\"\",\"p,\"\"q\"\"\r\nr\"\n#c,\n")
                        .text())
                .isEqualTo(" x |27\" wide / |p,\"q\"\r\nr / #c|null");
    }

    @Test
    void aLateBareFieldShowsThatTheFileDoesNotQuoteEveryField() {
        String text = "\"a\",\"b\"\n\"\",\"x\"\n" + "\"y\",\"x\"\n".repeat(200) + ",\"x\"\n";
        assertThat(read(text).text()).startsWith("|x / y|x").endsWith("null|x");
    }

    @Test
    void encodingsComeFromAMarkOrTheOption() {
        String text = "name,n\nJosé,1\n";
        Charset windows = Charset.forName("windows-1252");
        for (String charset : List.of("UTF-16LE", "UTF-16BE", "UTF-32LE")) {
            Path marked = write("t.csv", ("\uFEFF" + text).getBytes(Charset.forName(charset)));
            assertThat(read(marked, DEFAULT).text()).isEqualTo("José|1");
        }
        refusal(write("t.csv", text.getBytes(StandardCharsets.UTF_16LE)), DEFAULT)
                .hasMessageContaining("--encoding");
        Path path = write("t.csv", text.getBytes(windows));
        assertThat(read(path, DEFAULT.withEncoding(windows)).text()).isEqualTo("José|1");
        refusal(path, DEFAULT).hasMessageContainingAll("line 2", "--encoding");
        refusal(path, DEFAULT.withEncoding(StandardCharsets.US_ASCII)).hasMessageContaining("--encoding");
        Path late = write(
                "t.csv",
                ("name,n\n" + "Jo,1\n".repeat(40_000) + "José,1\n" + "Jo,1\n".repeat(40_000)).getBytes(windows));
        refusal(late, DEFAULT).hasMessageContainingAll("line 40002", "--encoding");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sales 2024\n\n",
                "Sales, by city\n\n",
                "Sales,,\n,,\n",
                "Made,2024-01-31\nBy,export\n",
                "Sales\nof,all,the,cities\n"
            })
    void aTitleIsNeverTakenForTheHeader(String title) {
        assertThat(read(title + CLEAN).text()).isEqualTo(ROWS);
        assertThat(read(title + CLEAN).notes()).singleElement().asString().contains("line 3", "--skip-above");
        assertThat(read(title + CLEAN, DEFAULT.withSkipAbove(2)).text()).isEqualTo(ROWS);
    }

    @Test
    void aRowOfUnitsOrAMissingHeaderIsNoticed() {
        refusal(CLEAN.replaceFirst("\n", "\n,,Tk\n")).hasMessageContainingAll("line 2", "units");
        String headless = CLEAN.substring(CLEAN.indexOf('\n') + 1);
        refusal(headless).hasMessageContaining("--no-header");
        Reading reading = read(headless, DEFAULT.withNoHeader(true));
        assertThat(reading.schema().names()).containsExactly("column1", "column2", "column3");
        assertThat(reading.text()).isEqualTo(ROWS);
    }

    @Test
    void unusualHeadersAreStillHeaders() {
        assertThat(read("city,2023,2024\na,1,2\nb,3,4\n").rows()).hasSize(2);
        assertThat(read(",a,b\n0,x,y\n1,z,w\n").schema().names()).containsExactly("column1", "a", "b");
        assertThat(read("note\nplain\nthis; that\nmore\n").rows()).hasSize(3);
        assertThat(read("a,b\n").rows()).isEmpty();
    }

    @Test
    void oneColumnMayHaveDecimalCommas() {
        assertThat(read("amount\n12,50\n3\n-0,25\n").text()).isEqualTo("12.50 / 3.00 / -0.25");
    }

    @Test
    void aRowOfTheWrongShapeIsNamedByItsLine() {
        String start = "a,b,c\n" + "1,\"x\ny\",2\n".repeat(30_000);
        String rest = "1,x,2\n".repeat(30_000);
        refusal(start + "1,x\n" + rest).hasMessageContainingAll("line 60002", "2 fields where 3");
        refusal(start + "1,x,y,\n" + rest).hasMessageContainingAll("line 60002", "4 fields where 3");
        refusal(start + "1,x\n2\n" + rest).hasMessageContainingAll("line 60002", "2 fields where 3");
        refusal(start + "1,\"x,2\n" + rest).hasMessageContainingAll("line 60002", "never closed");
        refusal(start + "1,\"x\" y,2\n" + rest).hasMessageContainingAll("line 60002", "quote");
    }

    @Test
    void aRepeatedNameIsADoubtAboutThatColumnAlone() {
        Path path = write("a,b,a\n1,2,3\n");
        Schema schema = FileSources.open(path, DEFAULT).schema();
        assertThat(schema.names()).containsExactly("a", "b", "a_2");
        assertThat(schema.field("a").problem()).contains("\"a\" is repeated");
        assertThat(schema.field("b").problem()).isNull();
        assertThat(read(path, declaring("a", DataType.INT8)).text()).isEqualTo("1|2|3");
    }

    @Test
    void limitsAreRefused() {
        String longest = "x".repeat(CsvLayout.MAX_FIELD_BYTES);
        Reading reading = Reading.of(FileSources.open(write("a,b\n1,y\n2,\"" + longest + "\"\n3,z\n"), DEFAULT), 2, 9);
        assertThat(reading.rows().stream().map(row -> row.get(1).toString().length()))
                .containsExactly(1, longest.length(), 1);
        refusal("a,b\n1,y\n2,\"" + longest + "x\n3,z\n").hasMessageContainingAll("line 3", "16 MiB");
        String widest =
                IntStream.range(0, CsvLayout.MAX_COLUMNS).mapToObj(i -> "c" + i).collect(Collectors.joining(","));
        assertThat(FileSources.open(write(widest + "\n" + widest + "\n"), DEFAULT)
                        .schema()
                        .size())
                .isEqualTo(10_000);
        refusal(widest + ",more\n").hasMessageContaining("10,000 columns");
        refusal("a,".repeat(1_000_000)).hasMessageContaining("10,000 columns");
    }

    @Test
    void whatIsNoTableGetsAClearMessage() throws IOException {
        refusal(folder.resolve("none.csv"), DEFAULT).hasMessageContaining("no file");
        refusal(folder, DEFAULT).hasMessageContaining("folder");
        refusal("").hasMessageContaining("empty");
        refusal("{\"a\":1}\n{\"a\":2}\n").hasMessageContaining(".jsonl");
        refusal("<!DOCTYPE html>\n<p>Not found\n").hasMessageContaining("web page");
        refusal("\n\n").hasMessageContaining("no header");
        Path zipped = write("t.csv.gz", CLEAN.getBytes(UTF_8));
        Files.write(zipped, Arrays.copyOf(Files.readAllBytes(zipped), 40));
        refusal(zipped, DEFAULT).hasMessageContaining("gzip");
    }

    @Test
    void aPinnedDescriptionReadsTheSameRows() throws IOException {
        String rows = "1; 31.01.2024;1,5;\r\n\r\n2;-;2\"5;\r\n";
        Path path = write("t.csv.gz", ("Title\r\nid;day;size;\r\n" + rows + "the end").getBytes(UTF_8));
        CsvSource source =
                CsvSource.open(path, DEFAULT.withSkipAbove(1).withSkipBelow(1).withNullWords(List.of("-")), 4);
        String pin = FileSources.pin(source);
        CsvSource reopened = (CsvSource) FileSources.reopen(path, pin);
        assertThat(reopened.description()).isEqualTo(source.withSettledTypes(1).description());
        assertThat(reopened.description().quirks()).containsExactly(Quirk.SPACES, Quirk.STRAY_QUOTES, Quirk.EMPTY_ROWS);
        assertThat(Reading.once(reopened, 1, 9).text()).isEqualTo("1|2024-01-31|1,5 / 2|null|2\"5");
        try (Reader reader = reopened.openRows()) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            assertThat(text).hasToString(rows);
        }
        assertThatThrownBy(() -> FileSources.reopen(write(CLEAN), pin)).hasMessageContaining("has changed");
    }

    @Test
    void aDescriptionThatVersion1PinnedStillOpens() {
        String pin = """
                {"version":1,"fileBytes":6,"json":null,"csv":{"layout":{"charset":"UTF-8","gzip":false,"separator":",",
                "lineEnd":"LF","linesAbove":0,"headerNames":["n"],"linesBelow":0,"columnCount":1,"trailingSeparators":0,
                "allQuoted":false,"nullWords":[],"dataStart":2,"dataEnd":9223372036854775807},"columns":[{"field":
                {"name":"n","type":{"kind":"INT64","precision":0,"scale":0},"problem":null,"whyText":null,
                "content":"PLAIN"},"notation":{"decimal":".","thousands":null,"currency":null,"accounting":false,
                "datePattern":"uuuu-M-d"},"note":null,"hasValues":true,"hasExponents":false}],"quirks":[],"rows":2,
                "settled":true}}""";

        assertThat(Reading.once(FileSources.reopen(write("n\n1\n2\n"), pin), 1, 9)
                        .text())
                .isEqualTo("1 / 2");
    }

    @Test
    void aScanCountsEachByteOnce() {
        Path path = write(CLEAN);
        ScanCounters counters = new ScanCounters();
        int rows = 0;
        try (Scan scan = CsvSource.open(path, DEFAULT, 5).open(new ScanRequest(List.of(), null, 9, 1, counters))) {
            ScanCursor cursor = scan.newCursor();
            while (cursor.nextMorsel() != ScanCursor.END) {
                rows += cursor.nextBatch();
            }
        }
        assertThat(rows).isEqualTo(3);
        assertThat(counters.bytesRead()).isEqualTo(CLEAN.length());
    }
}
