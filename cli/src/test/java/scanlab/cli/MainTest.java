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
    void noCommandIsBadUsage() {
        assertThat(Main.run(OutputStream.nullOutputStream(), err)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("--help");
    }
}
