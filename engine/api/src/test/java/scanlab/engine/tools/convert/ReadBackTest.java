package scanlab.engine.tools.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.api.Settings;
import scanlab.engine.api.Table;
import scanlab.engine.source.Source;

class ReadBackTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("out.csv"), text);
    }

    @Test
    void readingBackCatchesAChangedValue() throws IOException {
        Table table = Table.builder().column("code", "007", "008").build();
        Path damaged = file("code\n007\n8\n");
        ReadBack readBack = new ReadBack(table.schema(), Target.of(damaged), damaged, false);
        table.segments().forEach(readBack::expect);
        Source original = table.lazy().plan().scans().get(0).source();
        assertThatThrownBy(() -> readBack.verify(2, original, Settings.defaults(), segment -> {}))
                .hasMessageContaining("row 2: \"008\" against \"8\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k,n|a,1|b,2|c,4|Total,7|",
                "k,n|a,1|b,2|c,4|k,n|",
                "Sales in 2024||k,n|a,1|b,2|c,4|",
                "k;n|a;1|b;2|c;4|"
            })
    void whatAReaderWouldForgiveIsNotVerified(String lines) throws IOException {
        Table table = Table.builder()
                .column("k", "a", "b", "c")
                .column("n", 1L, 2L, 4L)
                .build();
        Path written = file("k,n\na,1\nb,2\nc,4\n");
        ReadBack readBack = new ReadBack(table.schema(), Target.of(written), written, false);
        table.segments().forEach(readBack::expect);
        assertThat(readBack.verify(3, null, Settings.defaults(), rows -> {})).isPresent();

        file(lines.replace('|', '\n'));
        assertThatThrownBy(() -> readBack.verify(3, null, Settings.defaults(), rows -> {}))
                .isInstanceOf(VerificationException.class);
    }
}
