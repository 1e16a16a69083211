package scanlab.engine.tools.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.engine.api.Settings;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.tools.ColumnChoice;
import scanlab.engine.tools.ToolListener;
import scanlab.engine.tools.convert.ConvertOptions;
import scanlab.engine.tools.convert.Converter;

class VerifierTest {
    @TempDir
    Path folder;

    private Path csv(String name, String values) throws IOException {
        return Files.writeString(folder.resolve(name + ".csv"), "k,v\n1," + values.replace(" ", "\n1,") + "\n");
    }

    private Path parquet(String values) throws IOException {
        Path path = folder.resolve("b.parquet");
        Converter.convert(csv("source", values), path, ConvertOptions.defaults());
        return path;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.50 2.00              | 1.5 2
            100 0                  | 1e2 0.0
            2024-01-02 2024-01-03  | 2024-01-02T00:00 2024-01-03T00:00
            13/01/2024 14/01/2024  | 2024-01-13 2024-01-14
            0.1 nan                | 0.10 NaN
            TRUE false             | true False
            2024-01-02T12:00:00Z   | 2024-01-02T18:00:00+06:00
            9:30 10:15             | 09:30:00 10:15:00
            """)
    void spellingDoesNotCount(String first, String second) throws IOException {
        assertThat(Verifier.verify(csv("a", first), csv("b", second)).differences())
                .isEmpty();
        assertThat(Verifier.verify(csv("a", first), parquet(second)).differences())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 007 5                     | 12 7 5                       | row 2: "007" against
            2024-01-02 2024-01-03        | 2024-01-02 2024-01-04        | row 2: 2024-01-03 against 2024-01-04
            1 2 3                        | 1 3 2                        | row 2: 2 against 3 (only the digests
            a Dhaka                      | a dhaka                      | row 2: "Dhaka" against "dhaka"
            1 0 1                        | 1  1                         | row 2: 0 against NULL (nulls 0 against 1)
            a "" b                       | a  b                         | row 2: "" against NULL
            1 0.10000000000000000000001  | 1 0.1                        | sum 1.10000000000000000000001 against 1.1
            1 9223372036854775807        | 1 9223372036854775806        | sum 9223372036854775808 against 9223372036854775807
            2024-01-02T12:00:00Z         | 2024-01-02T12:00:00          | row 1: 2024-01-02 12:00:00+00 against
            1 0.25                       | 1 nan                        | row 2: 0.25 against nan
            """)
    void namesTheColumnAndFirstRowThatDiffer(String first, String second, String words) throws IOException {
        for (Path other : List.of(csv("b", second), parquet(second))) {
            assertThat(Verifier.verify(csv("a", first), other).differences())
                    .singleElement()
                    .asString()
                    .contains("\"v\"", words);
        }
    }

    @Test
    void findsARowFarIntoTheFile() throws IOException {
        String many = "5 ".repeat(200_000);
        assertThat(Verifier.verify(csv("a", many + "5 5"), parquet(many + "6 4"))
                        .differences())
                .singleElement()
                .asString()
                .contains("row 200001: 5 against 6");
    }

    @Test
    void tellsOfMissingRowsAndColumns() throws IOException {
        Path json = Files.writeString(folder.resolve("b.json"), "[{\"w\":1,\"v\":1}]");
        assertThat(Verifier.verify(csv("a", "1 2"), json).differences())
                .satisfiesExactly(
                        first -> assertThat(first).endsWith("a.csv has the column \"k\"."),
                        second -> assertThat(second).endsWith("b.json has the column \"w\"."),
                        third -> assertThat(third).contains("has 2 rows", "has 1."));
    }

    @Test
    void withAllTextEverySpaceCounts() throws IOException {
        Path spaced = Files.writeString(folder.resolve("spaced.csv"), "k,v\n1,a \n2, 5\n");
        Path twin = Files.copy(spaced, folder.resolve("twin.csv"));
        Path bare = Files.writeString(folder.resolve("bare.csv"), "k,v\n1,a\n2,5\n");
        Path kept = folder.resolve("kept.parquet");
        Converter.convert(spaced, kept, ConvertOptions.defaults().withReading(ReadOptions.DEFAULT.withAllText(true)));
        assertThat(differencesAsText(spaced, twin)).isEmpty();
        assertThat(differencesAsText(spaced, kept)).isEmpty();
        assertThat(differencesAsText(bare, spaced)).singleElement().asString().contains("row 1: \"a\" against \"a \"");
        assertThat(differencesAsText(bare, kept)).hasSize(1);
        assertThat(differencesAsText(Files.writeString(spaced, "k,v\n1, 5\n"), parquet("5")))
                .singleElement()
                .asString()
                .contains("\" 5\" against 5");
    }

    private static List<String> differencesAsText(Path first, Path second) {
        return new Verifier(ColumnChoice.ALL, Settings.defaults(), ToolListener.NONE)
                .verify(
                        new Verifier.Side(first, ReadOptions.DEFAULT.withAllText(true)),
                        new Verifier.Side(second, ReadOptions.DEFAULT))
                .differences();
    }
}
