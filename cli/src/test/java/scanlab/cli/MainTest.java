package scanlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int queryInto(String writeFailure) throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "n\n" + "1\n".repeat(100_000));
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                throw new IOException(writeFailure);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                write(0);
            }
        };
        return Main.run(failing, err, "query", "SELECT n FROM '" + file + "'", "--output", "csv");
    }

    @Test
    void aClosedPipeEndsTheCommandQuietly() throws IOException {
        assertThat(queryInto("Broken pipe")).isZero();
        assertThat(err.size()).isZero();
    }

    @Test
    void outputThatIsLostIsAnError() throws IOException {
        assertThat(queryInto("No space left on device")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("No space left on device");
    }

    @Test
    void aStackTraceShowsOnlyWithDebug() {
        String sql = "SELECT 1 FROM 'ঢাকা.csv'";
        assertThat(Main.run(OutputStream.nullOutputStream(), err, "query", sql)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("ঢাকা.csv");
        assertThat(Main.run(OutputStream.nullOutputStream(), err, "query", sql, "--debug"))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("\tat scanlab.");
    }

    @Test
    void noCommandListsTheCommands() {
        assertThat(Main.run(OutputStream.nullOutputStream(), err)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("--help", "generate", "bench");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            qurey x                              | no command "qurey". The nearest names: "query"
            bench --row=5                        | no option --row. The nearest names: "--rows"
            query SELECT qty FROM t              | in double quotes
            generate --rows 1e6                  | not a whole number in plain digits
            generate --threads 99999999999       | too large
            """)
    void aSlipOnTheCommandLineGetsOneLineWithTheRemedy(String line, String remedy) {
        assertThat(Main.run(OutputStream.nullOutputStream(), err, line.split(" ")))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains(remedy);
    }

    @ParameterizedTest
    @CsvSource({"sales, \"sales.csv\"", "data/sales.csv, no folder", "empty/sales.csv, holds no CSV"})
    void aMissingFileIsToldFromAMissingFolder(String name, String hint) throws IOException {
        Files.writeString(folder.resolve("sales.csv"), "n\n1\n");
        Files.createDirectory(folder.resolve("empty"));
        assertThat(Main.run(
                        OutputStream.nullOutputStream(),
                        err,
                        "inspect",
                        folder.resolve(name).toString()))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains(hint);
    }

    @Test
    void sqlMayOpenWithAComment() throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "n\n20\n22\n");
        assertThat(printedBy("query", "-- the total\nSELECT sum(n) AS s FROM '" + file + "'", "--output", "csv"))
                .isEqualTo("s\n42\n");
    }

    @Test
    void theVersionIsThatOfTheBuild() {
        assertThat(printedBy("--version")).matches("scanlab \\d+\\.\\d+\\S*\\R");
    }

    private String printedBy(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Main.run(out, err, args)).as("%s", err).isZero();
        return out.toString(UTF_8);
    }
}
