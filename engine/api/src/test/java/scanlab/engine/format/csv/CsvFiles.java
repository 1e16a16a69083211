package scanlab.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;

/** What the tests of reading share: a folder, and short ways to write a file there and read it back. */
abstract class CsvFiles {
    static final ReadOptions DEFAULT = ReadOptions.DEFAULT;

    @TempDir
    Path folder;

    Path write(String name, byte[] bytes) {
        Path path = folder.resolve(name);
        try (OutputStream file = Files.newOutputStream(path);
                OutputStream out = name.toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPOutputStream(file) : file) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return path;
    }

    Path write(String text) {
        return write("t.csv", text.getBytes(UTF_8));
    }

    Reading read(String text) {
        return read(text, DEFAULT);
    }

    Reading read(String text, ReadOptions options) {
        return read(write(text), options);
    }

    /** Reads with the usual blocks, and checks that tiny ones, whose sample is a row or two, give the same. */
    static Reading read(Path path, ReadOptions options) {
        Reading usual = Reading.of(FileSources.open(path, options), 2, Batch.MAX_ROWS);
        Reading tiny = Reading.of(CsvSource.open(path, options, 7), 1, 3);
        assertThat(tiny.schema().types()).isEqualTo(usual.schema().types());
        assertThat(tiny.rows()).isEqualTo(usual.rows());
        return usual;
    }

    AbstractThrowableAssert<?, ?> refusal(String text) {
        return refusal(text, DEFAULT);
    }

    AbstractThrowableAssert<?, ?> refusal(String text, ReadOptions options) {
        return refusal(write(text), options);
    }

    static AbstractThrowableAssert<?, ?> refusal(Path path, ReadOptions options) {
        return assertThatThrownBy(() -> Reading.of(FileSources.open(path, options), 2, Batch.MAX_ROWS))
                .isInstanceOf(ScanlabException.class)
                .hasMessageContaining(path.getFileName().toString());
    }

    static ReadOptions declaring(String name, DataType type) {
        return DEFAULT.withSchema(Schema.of(new Field(name, type)));
    }
}
