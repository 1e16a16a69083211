package scanlab.benchmarks.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.files.PendingFile;
import scanlab.engine.format.files.WriteFailure;

/** The folder of one run. Each file is replaced whole, so a run that is stopped at any moment leaves readable files. */
public record ResultsFolder(Path path) {
    private static final String ROWS = "results.csv";
    private static final String MEMORY = "memory.csv";
    private static final String RUN = "run.json";
    private static final String JMH = "jmh.json";
    private static final ObjectMapper JSON = new ObjectMapper()
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            // Nothing is null but what is marked so.
            .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(SerializationFeature.INDENT_OUTPUT);

    /** The last name of its path, which unlike the rest is fit to share. */
    public String name() {
        return Objects.toString(path.toAbsolutePath().normalize().getFileName(), "results");
    }

    public boolean hasResults() {
        return Files.exists(path.resolve(ROWS));
    }

    public List<ResultRow> readRows() throws IOException {
        List<ResultRow> rows = ResultsCsv.read(existing(ROWS));
        if (rows.isEmpty()) {
            throw new ScanlabException(path.resolve(ROWS) + " has no rows. Name a folder that scanlab bench wrote.");
        }
        return Files.exists(path.resolve(MEMORY)) ? MemoryCsv.join(rows, path.resolve(MEMORY)) : rows;
    }

    /** A spreadsheet that expects decimal commas reads 37.8285 as 378285, and saves that. The raw samples tell. */
    public Optional<String> whyInDoubt() throws IOException {
        RunRecord run = readRun();
        List<ResultRow> changed =
                readRows().stream().filter(row -> !run.bearsOut(row)).toList();
        return changed.stream()
                .findFirst()
                .map(first -> path.resolve(ROWS) + " has times that the samples in " + RUN
                        + " do not bear out (" + changed.size() + ", the first for " + first.id()
                        + "). They are shown as they stand. See whether a spreadsheet has changed them.");
    }

    public RunRecord readRun() throws IOException {
        Path file = existing(RUN);
        try {
            JsonNode tree = JSON.readTree(file.toFile());
            int version = tree.path("format_version").asInt();
            if (version < 1) {
                throw new ScanlabException(file + " has no format_version. Name a folder that scanlab bench wrote.");
            }
            if (version > RunRecord.FORMAT_VERSION) {
                throw new ScanlabException(file + " has format version " + version + ", and this scanlab reads version "
                        + RunRecord.FORMAT_VERSION + ". Use a newer scanlab.");
            }
            return JSON.treeToValue(tree, RunRecord.class);
        } catch (JacksonException e) {
            throw new ScanlabException(file + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    /** The rows go last, so every row on disk has its note. */
    public void save(RunRecord run, List<ResultRow> rows) throws IOException {
        write(RUN, JSON.writeValueAsBytes(run));
        if (rows.stream().anyMatch(row -> !row.columns().isEmpty())) {
            write(MEMORY, MemoryCsv.format(rows).getBytes(UTF_8));
        }
        write(ROWS, ResultsCsv.format(rows).getBytes(UTF_8));
    }

    /** Adds entries to the array that JMH's own tools read. */
    public void addJmhResults(List<JsonNode> entries) throws IOException {
        Path file = path.resolve(JMH);
        ArrayNode all = Files.exists(file) ? JSON.readValue(file.toFile(), ArrayNode.class) : JSON.createArrayNode();
        write(JMH, JSON.writeValueAsBytes(all.addAll(entries)));
    }

    public void write(String name, byte[] content) throws IOException {
        Path file = path.resolve(name).toAbsolutePath();
        try {
            Files.createDirectories(file.getParent());
        } catch (IOException failure) {
            throw WriteFailure.of(file, failure);
        }
        try (PendingFile pending = PendingFile.create(file)) {
            pending.stream().write(content);
            pending.commit();
        }
    }

    private Path existing(String name) {
        Path file = path.resolve(name);
        if (!Files.isRegularFile(file)) {
            throw new ScanlabException("There is no " + file + ". Name a folder that scanlab bench wrote.");
        }
        return file;
    }
}
