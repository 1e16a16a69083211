package scanlab.datagen.tpch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scanlab.engine.api.Scanlab;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;
import scanlab.engine.sql.SqlQuery;

/** The engine answers TPC-H's 22 queries, as the generator's library words them, with the answers that it publishes. */
class AllQueriesTest {
    private static final double SCALE = 0.01;

    @TempDir
    private static Path folder;

    @BeforeAll
    static void writeTables() throws IOException {
        for (TpchTable<?> table : TpchTable.getTables()) {
            List<String> lines = new ArrayList<>();
            lines.add(table.getColumns().stream().map(TpchColumn::getColumnName).collect(Collectors.joining("|")));
            for (TpchEntity row : table.createGenerator(SCALE, 1, 1)) {
                // Quotes keep the spaces at the ends of a comment.
                lines.add(Stream.of(row.toLine().split("\\|"))
                        .map(field -> field.contains(" ") ? '"' + field + '"' : field)
                        .collect(Collectors.joining("|")));
            }
            Files.write(folder.resolve(table.getTableName() + ".csv"), lines);
        }
    }

    static IntStream numbers() {
        return IntStream.rangeClosed(1, 22);
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void givesThePublishedAnswer(int number) throws IOException {
        // Query 15 is a view and a SELECT, which is what WITH says in one statement.
        String sql = resource("q" + number + ".sql")
                .replaceFirst("(?s)CREATE OR REPLACE VIEW (\\w+) AS(.*?);", "WITH $1 AS ($2)");
        List<List<Object>> rows = Scanlab.sql(
                        SqlQuery.parse(sql),
                        name -> FileSources.open(folder.resolve(name + ".csv"), ReadOptions.DEFAULT))
                .collect()
                .rows();

        List<String> published =
                resource("q" + number + ".result").lines().skip(1).toList();
        assertThat(rows).hasSameSizeAs(published);
        for (int row = 0; row < rows.size(); row++) {
            List<String> cells = List.of(published.get(row).split("\\|"));
            assertThat(rows.get(row)).hasSameSizeAs(cells);
            for (int column = 0; column < cells.size(); column++) {
                assertThat(writtenLike(cells.get(column), rows.get(row).get(column)))
                        .isEqualTo(cells.get(column).strip());
            }
        }
    }

    /** The published figures are rounded, each to its own number of places. */
    private static String writtenLike(String published, Object value) {
        return value instanceof Number
                ? new BigDecimal(value.toString())
                        .setScale(new BigDecimal(published).scale(), RoundingMode.HALF_UP)
                        .toPlainString()
                : String.valueOf(value).strip();
    }

    private static String resource(String name) throws IOException {
        try (InputStream file = TpchTable.class.getResourceAsStream("queries/" + name)) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }
}
