package scanlab.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.column.ValueText;
import scanlab.engine.column.Values;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.machine.Workers;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** Reads a whole file as the engine does: on types from a sample first, and again on those of the whole file after any error. */
record Reading(Schema schema, List<List<Object>> rows, List<String> notes) {
    static Reading of(Source source, int threads, int batchRows) {
        try {
            return once(source, threads, batchRows);
        } catch (ScanlabException e) {
            if (!source.typesRestOnSample()) {
                throw e;
            }
            return once(source.withSettledTypes(threads), threads, batchRows);
        }
    }

    static Reading once(Source source, int threads, int batchRows) {
        Schema schema = source.schema();
        ScanCounters counters = new ScanCounters();
        List<Integer> columns = IntStream.range(0, schema.size()).boxed().toList();
        Map<Integer, List<List<Object>>> morsels = Collections.synchronizedMap(new TreeMap<>());
        try (Scan scan = source.open(new ScanRequest(columns, null, batchRows, threads, counters))) {
            Workers workers = new Workers();
            workers.run(threads, worker -> {
                ScanCursor cursor = scan.newCursor();
                while (!workers.shouldStop()) {
                    int morsel = cursor.nextMorsel();
                    if (morsel == ScanCursor.END) {
                        return;
                    }
                    morsels.put(morsel, rowsOfMorsel(cursor, schema));
                }
            });
        }
        assertThat(morsels.keySet())
                .isEqualTo(IntStream.range(0, morsels.size()).boxed().collect(Collectors.toSet()));
        return new Reading(
                schema, morsels.values().stream().flatMap(List::stream).toList(), counters.notes());
    }

    private static List<List<Object>> rowsOfMorsel(ScanCursor cursor, Schema schema) {
        List<List<Object>> rows = new ArrayList<>();
        for (int count = cursor.nextBatch(); count > 0; count = cursor.nextBatch()) {
            int first = rows.size();
            Stream.generate(ArrayList<Object>::new).limit(count).forEach(rows::add);
            // The odd rows and the even ones apart, so that selections are tested too.
            for (int parity = 0; parity < 2; parity++) {
                Selection selection = new Selection();
                int[] wanted = selection.begin(count);
                int selected = 0;
                for (int row = parity; row < count; row += 2) {
                    wanted[selected++] = row;
                }
                for (int column = 0; column < schema.size(); column++) {
                    Values values = cursor.read(column, selection.finish(selected));
                    for (int i = 0; i < selected; i++) {
                        rows.get(first + wanted[i])
                                .add(values.get(i, schema.field(column).type()));
                    }
                }
            }
        }
        return rows;
    }

    /** The rows as text, such as {@code 1|a / 2|null}. */
    String text() {
        return rows.stream()
                .map(row -> row.stream()
                        .map(value -> value == null ? "null" : ValueText.of(value))
                        .collect(Collectors.joining("|")))
                .collect(Collectors.joining(" / "));
    }
}
