package scanlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files from other writers and from bug reports, kept beside the project. Every contender is right or refuses. */
class SharedCasesTest {
    private static final Path CASES = Path.of("../../shared/cases");
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    @ParameterizedTest
    @ValueSource(strings = {"engine", "row-loop", "duckdb", "tablesaw", "parquet-java"})
    void rightOrRefused(String using) throws IOException {
        assumeTrue(Files.isDirectory(CASES));
        SoftAssertions softly = new SoftAssertions();
        try (Stream<Path> files = Files.walk(CASES)) {
            for (Path index : files.filter(file -> file.endsWith("cases.json")).toList()) {
                for (JsonNode example : JSON.readTree(index.toFile())) {
                    check(example, index.getParent(), using, softly);
                }
            }
        }
        softly.assertAll();
    }

    private static void check(JsonNode example, Path folder, String using, SoftAssertions softly) throws IOException {
        String name = example.get("name").asText();
        String sql = example.get("sql")
                .asText()
                .replace("{file}", folder.resolve(example.get("file").asText()).toString());
        List<String> arguments = new ArrayList<>(List.of("query", sql, "--using", using, "--output", "json"));
        example.path("options").forEach(option -> arguments.add(option.asText()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(out, err, arguments.toArray(String[]::new));
        String message = err.toString(UTF_8);
        if (exit == Main.DONE && example.has("rows")) {
            softly.assertThat(rowsOf(JSON.readTree(out.toByteArray())))
                    .as(name)
                    .containsExactlyInAnyOrderElementsOf(rowsOf(example.get("rows")));
        } else if (!message.contains("unsupported") || mustAnswer(using, name)) {
            JsonNode words = example.has("may_refuse") ? example.get("may_refuse") : example.path("error_mentions");
            softly.assertThat(exit == Main.BAD_INPUT && !words.isEmpty())
                    .as("%s: %s", name, message)
                    .isTrue();
            words.forEach(word -> softly.assertThat(message).as(name).containsIgnoringCase(word.asText()));
        }
    }

    private static boolean mustAnswer(String using, String example) {
        return using.equals("engine")
                || using.equals("row-loop")
                || (example.equals("northwind") && !using.equals("parquet-java"));
    }

    /** A case writes an exact number as {"n": "1.50"}. */
    private static List<List<Object>> rowsOf(JsonNode rows) {
        return rows.valueStream()
                .map(row -> row.valueStream()
                        .map(cell -> cell.isObject() || cell.isNumber()
                                ? (Object) new BigDecimal((cell.isObject() ? cell.get("n") : cell).asText())
                                        .stripTrailingZeros()
                                : cell)
                        .toList())
                .toList();
    }
}
