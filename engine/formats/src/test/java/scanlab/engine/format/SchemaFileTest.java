package scanlab.engine.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;

class SchemaFileTest {
    @TempDir
    Path folder;

    @Test
    void whatIsWrittenIsReadBack() throws IOException {
        Schema schema = Schema.of(new Field("দাম \"x\"", DataType.decimal(9, 2)), new Field("day", DataType.DATE));
        Files.writeString(folder.resolve("s.json"), SchemaFile.toText(schema));
        assertThat(SchemaFile.read(folder.resolve("s.json"))).isEqualTo(schema);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"version": 2, "tables": []} | version 2
            {"columns": {"a": "BIGINT"}} | not a schema file
            {"version": 1, "columns": {"a": "MONEY"}} | column "a"
            {"version": 1, "columns": {"a": "INT", "a": "DATE"}} | line 1
            {"version": 1, | line 1
            """)
    void aBadFileIsRefusedByName(String text, String cause) throws IOException {
        Path path = Files.writeString(folder.resolve("s.json"), text);
        assertThatThrownBy(() -> SchemaFile.read(path))
                .isInstanceOf(ScanlabException.class)
                .hasMessageContainingAll("s.json", cause);
    }
}
