package scanlab.engine.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import scanlab.engine.format.NullWords;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.machine.Workers;
import scanlab.engine.source.ScanCursor;

/** Looks at every value of a file, or of its first block, and describes what it saw. */
final class KeySurvey {
    private final JsonFile file;
    private final Supplier<Blocks> passes;
    private final List<String> nullWords;
    private final Spellings ofNumbers;
    private final Spellings ofStrings;

    KeySurvey(JsonFile file, ReadOptions options, Supplier<Blocks> passes) {
        this.file = file;
        this.passes = passes;
        nullWords = new NullWords(options.nullWords()).inEveryColumn();
        ofNumbers = new Spellings(ReadOptions.DEFAULT.withDecimal('.').withKeepAllDigits(options.keepAllDigits()));
        ofStrings = new Spellings(options);
    }

    JsonDescription describe(int threads, int mostBlocks) {
        Map<String, KeyEvidence> all = new ConcurrentHashMap<>();
        LongAdder rows = new LongAdder();
        boolean isWhole;
        try (Blocks blocks = passes.get()) {
            Workers workers = new Workers();
            workers.run(threads, worker -> {
                Map<String, KeyEvidence> own = new HashMap<>();
                RowBlock block = new RowBlock(file, nullWords, name -> true);
                for (int seen = 0;
                        seen < mostBlocks && !workers.shouldStop() && blocks.next(block) != ScanCursor.END;
                        seen++) {
                    rows.add(block.rows());
                    for (JsonCells cells : block.columns().values()) {
                        own.computeIfAbsent(cells.name(), name -> new KeyEvidence(cells, ofNumbers, ofStrings))
                                .add(block, cells);
                    }
                }
                own.forEach((name, evidence) -> all.merge(name, evidence, KeyEvidence::addAll));
            });
            isWhole = blocks.hasEnded();
        }
        List<KeyEvidence> keys = all.values().stream()
                .filter(KeyEvidence::isColumn)
                .sorted(KeyEvidence.BY_FIRST_SIGHT)
                .toList();
        if (keys.size() > CsvLayout.MAX_COLUMNS) {
            throw RowBlock.tooManyKeys(file);
        }
        return new JsonDescription(
                file.charset().name(),
                isArray(),
                nullWords,
                new KeyTypes(file, keys, ofNumbers, ofStrings, isWhole).decide(),
                rows.sum(),
                isWhole);
    }

    private boolean isArray() {
        try (JsonParser parser = file.openParser()) {
            return parser.nextToken() == JsonToken.START_ARRAY;
        } catch (IOException e) {
            throw file.explain(e, 0);
        }
    }
}
