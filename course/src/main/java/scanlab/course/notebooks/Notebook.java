package scanlab.course.notebooks;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import scanlab.engine.error.ScanlabException;

/** A {@code .ipynb} file. Whatever it holds besides sources and outputs is kept as it is. */
final class Notebook {
    private static final int FORMAT_VERSION = 4;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Jupyter's own layout, so that saving from either side changes only the lines that differ. */
    private static final DefaultPrettyPrinter LAYOUT = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator(""))
            .withObjectIndenter(new DefaultIndenter(" ", "\n"))
            .withArrayIndenter(new DefaultIndenter(" ", "\n"));

    record Cell(ObjectNode json) {
        boolean isCode() {
            return json.path("cell_type").asText().equals("code");
        }

        /** The format allows one string or a list of lines. */
        String source() {
            JsonNode source = json.path("source");
            StringBuilder text = new StringBuilder(source.asText());
            source.forEach(line -> text.append(line.asText()));
            return text.toString();
        }

        void store(int number, List<Output> outputs) {
            ArrayNode stored = json.put("execution_count", number).putArray("outputs");
            for (Output output : outputs) {
                ObjectNode entry = stored.addObject();
                if (output instanceof Output.Printed) {
                    entry.put("name", "stdout").put("output_type", "stream").set("text", lines(output.text()));
                } else {
                    ObjectNode data = entry.putObject("data");
                    new TreeMap<>(output.forms()).forEach((type, form) -> data.set(type, lines(form)));
                    entry.putObject("metadata");
                    entry.put("output_type", "display_data");
                }
            }
        }

        private static JsonNode lines(String text) {
            return JSON.valueToTree(text.split("(?<=\n)", 0));
        }
    }

    private final JsonNode json;
    private final List<Cell> cells = new ArrayList<>();

    private Notebook(JsonNode json) {
        this.json = json;
        for (JsonNode cell : json.path("cells")) {
            if (cell instanceof ObjectNode object) {
                cells.add(new Cell(object));
            }
        }
    }

    static Notebook read(Path file) throws IOException {
        JsonNode json;
        try {
            json = JSON.readTree(file.toFile());
        } catch (JacksonException damage) {
            throw new ScanlabException(file + " is not a notebook: " + damage.getOriginalMessage(), damage);
        }
        if (json.path("nbformat").asInt() != FORMAT_VERSION) {
            throw new ScanlabException(
                    file + " is not a notebook of format version " + FORMAT_VERSION + ": its nbformat is "
                            + json.path("nbformat").asText("missing") + ". Save it again from JupyterLab.");
        }
        return new Notebook(json);
    }

    List<Cell> cells() {
        return cells;
    }

    String toJson() throws IOException {
        return JSON.writer(LAYOUT).writeValueAsString(json) + "\n";
    }
}
