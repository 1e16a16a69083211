package scanlab.engine.property;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Result;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.api.Table;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.error.MemoryLimitException;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.files.FileWriters;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.format.parquet.Codec;
import scanlab.engine.optimizer.Optimizer;

/**
 * Asks random questions of random tables, in every form and under random settings, and compares each answer with
 * DuckDB's. For a longer run, or another: {@code -Dscanlab.questions=50000 -Dscanlab.largeTables=20 -Dscanlab.seed=7}.
 */
class SameAsDuckDbTest {
    private static final int QUESTIONS = Integer.getInteger("scanlab.questions", 2000);
    private static final long SEED = Long.getLong("scanlab.seed", 1);
    private static final int QUESTIONS_A_TABLE = 50;
    private static final int LARGE_TABLES = Integer.getInteger("scanlab.largeTables", 2);
    private static final int LARGE_ROWS = 200_000;
    private static final int QUESTIONS_A_LARGE_TABLE = 12;
    private static final Pattern OUT_OF_RANGE = Pattern.compile(
            "(?i)overflow|division by zero|out of range|does not fit|cannot convert|(could not|failed to) (cast|convert)");

    private enum Outcome {
        SAME_ROWS,
        SAME_AND_EMPTY,
        OUT_OF_RANGE_IN_BOTH,
        /** The two choose different widths for some results, and work through the parts of a condition in a different order. */
        OUT_OF_RANGE_IN_DUCKDB_ALONE,
        OUT_OF_RANGE_IN_ENGINE_ALONE,
        CANNOT_SPILL,
        DUCKDB_BROKE,
        FAULT
    }

    @TempDir
    private Path folder;

    private final Map<Outcome, Integer> outcomes = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();
    private int spilled;
    private int skipped;

    @Test
    void everyAnswerIsDuckDbs() throws IOException, SQLException {
        askOfRandomTables(QUESTIONS, QUESTIONS_A_TABLE, RandomTable::next);
    }

    /** Only these have many morsels, outgrow the sample that types are inferred from, and make hash tables grow often. */
    @Test
    void soIsEveryAnswerOnLargeTables() throws IOException, SQLException {
        askOfRandomTables(
                LARGE_TABLES * QUESTIONS_A_LARGE_TABLE,
                QUESTIONS_A_LARGE_TABLE,
                dice -> RandomTable.next(dice, LARGE_ROWS));
    }

    private void askOfRandomTables(int questions, int questionsATable, Function<Dice, Table> tables)
            throws IOException, SQLException {
        try (Referee referee = new Referee()) {
            for (int asked = 0; asked < questions; asked += questionsATable) {
                // Each table has a seed of its own, so that a fault shows again in a run of that one table.
                long seed = SEED + asked / questionsATable;
                Dice dice = new Dice(seed);
                Table rows = tables.apply(dice);
                Map<String, LazyTable> forms = formsOf(rows, dice, referee);
                for (int question = asked; question < Math.min(questions, asked + questionsATable); question++) {
                    String form = dice.pickFrom(List.copyOf(forms.keySet()));
                    LazyTable table = forms.get(form).with(randomSettings(dice, rows.rowCount() == LARGE_ROWS));
                    outcomes.merge(
                            ask(RandomQuery.next(dice), table, referee, "seed " + seed + ", " + form), 1, Integer::sum);
                }
            }
        }
        int compared = outcomes.getOrDefault(Outcome.SAME_ROWS, 0) + outcomes.getOrDefault(Outcome.SAME_AND_EMPTY, 0);
        System.out.println(compared + " of " + questions + " answers compared equal to DuckDB's: " + outcomes + "; "
                + spilled + " runs spilled and " + skipped + " skipped row groups");
        assertThat(faults.stream()
                        .sorted(Comparator.comparing(String::length))
                        .limit(20)
                        .collect(Collectors.joining("\n")))
                .isEmpty();
        assertThat(compared).isGreaterThan(questions * 8 / 10);
        assertThat(outcomes.getOrDefault(Outcome.OUT_OF_RANGE_IN_ENGINE_ALONE, 0))
                .isLessThanOrEqualTo(1 + questions / 50);
        assertThat(folder.resolve("spill")).isEmptyDirectory();
    }

    /** Where an alias and a column have the same name, each clause has its own rule for which is meant. */
    @Test
    void namesMeanWhatTheyMeanInDuckDb() throws IOException, SQLException {
        List<String> queries = List.of(
                "SELECT id AS k, -id AS id FROM t ORDER BY id",
                "SELECT -id AS id FROM t ORDER BY id + 0",
                "SELECT -id AS id FROM t ORDER BY t.id",
                "SELECT -id AS id, id + 1 AS next FROM t WHERE id > 3 AND next < 9 ORDER BY 1",
                "SELECT id % 3 AS id, count(*) FROM t GROUP BY id ORDER BY 1",
                "SELECT id % 3 AS id, count(*) FROM t GROUP BY id HAVING id > 1 ORDER BY 1",
                "SELECT id % 3 AS r, sum(id) AS id FROM t GROUP BY r HAVING id > 250 AND sum(id) > 0 ORDER BY id DESC",
                "SELECT id % 3 AS R, sum(id) AS s, s * 2 AS twice FROM t GROUP BY r ORDER BY twice - r",
                "SELECT id % 3 + 1, 'x' FROM t GROUP BY id % 3 ORDER BY max(id)",
                "SELECT DISTINCT id % 3 AS r FROM t ORDER BY -r",
                "SELECT id AS a, -id AS a FROM t ORDER BY a",
                "SELECT a.id FROM t a JOIN t b ON a.id = b.id + 1 ORDER BY id DESC",
                "SELECT a.id, sum(b.id) AS k FROM t a, t b GROUP BY a.id ORDER BY k, id",
                "SELECT 1 FROM t HAVING count(*) > 0");
        Table table = Stream.iterate(1, seed -> seed + 1)
                .map(seed -> RandomTable.next(new Dice(seed)))
                .filter(candidate -> candidate.rowCount() == 40)
                .findFirst()
                .orElseThrow();
        try (Referee referee = new Referee()) {
            formsOf(table, new Dice(1), referee);
            assertThat(queries.stream()
                            .map(sql -> ask(new RandomQuery(sql, true), table.lazy(), referee, ""))
                            .toList())
                    .as("%s", faults)
                    .containsOnly(Outcome.SAME_ROWS);
        }
    }

    private Outcome ask(RandomQuery query, LazyTable table, Referee referee, String origin) {
        Settings settings = table.settings();
        Function<Object, Outcome> fault = what -> {
            faults.add(query.sql() + "\n    " + what + "\n    " + origin + ", " + settings.execution() + ", "
                    + settings.optimizer().ruleNames());
            return Outcome.FAULT;
        };
        List<List<Object>> expected = null;
        try {
            expected = referee.answer(query.sql());
        } catch (SQLException refusal) {
            if (refusal.getMessage().contains("did not return a BoundFunctionExpression")) {
                // An internal error of DuckDB's, on a function of a CASE that is always null.
                return Outcome.DUCKDB_BROKE;
            }
            if (!OUT_OF_RANGE.matcher(refusal.getMessage()).find()) {
                return fault.apply(refusal);
            }
        }
        try {
            LazyTable question = table.sql(query.sql());
            Result result = question.run();
            spilled += Long.signum(result.stats().bytesSpilled());
            skipped += Long.signum(result.stats().rowGroupsSkipped());
            if (!result.table().schema().equals(question.schema())) {
                return fault.apply(
                        "the rules changed the schema to " + result.table().schema());
            }
            if (expected == null) {
                return Outcome.OUT_OF_RANGE_IN_DUCKDB_ALONE;
            }
            return Answers.difference(result.table().rows(), expected, query.isOrdered())
                    .map(fault)
                    .orElse(expected.isEmpty() ? Outcome.SAME_AND_EMPTY : Outcome.SAME_ROWS);
        } catch (MemoryLimitException full) {
            // The values of one group must fit together for a quantile.
            return (query.sql().contains("median(") || query.sql().contains("quantile_cont("))
                            && settings.execution().memoryBytes() < Long.MAX_VALUE
                    ? Outcome.CANNOT_SPILL
                    : fault.apply(full);
        } catch (RuntimeException failure) {
            if (!(failure instanceof ScanlabException)
                    || !OUT_OF_RANGE.matcher(failure.getMessage()).find()) {
                return fault.apply(failure + " at "
                        + Stream.of(failure.getStackTrace()).limit(3).toList());
            }
            return expected == null ? Outcome.OUT_OF_RANGE_IN_BOTH : Outcome.OUT_OF_RANGE_IN_ENGINE_ALONE;
        }
    }

    private Map<String, LazyTable> formsOf(Table table, Dice dice, Referee referee) throws IOException, SQLException {
        int rowGroupRows = (int) Math.max(1, table.rowCount() / dice.pick(1, 3, 10));
        WriteOptions options = new WriteOptions(dice.pick(Codec.values()), rowGroupRows, 1);
        Path parquet = write(table, FileFormat.PARQUET, options);
        Path rewritten = folder.resolve("duckdb.parquet");
        ZoneId zone = table.schema().zone();
        referee.load(parquet, rewritten, zone);
        Path csv = write(table, FileFormat.CSV, options);
        // In memory the column names the zone. The files are given it by the query.
        return new TreeMap<>(Map.of(
                "memory",
                table.lazy()
                        .with(Settings.defaults().withBatchRows(dice.pick(16, 2048)))
                        .filter("id >= 0")
                        .collect()
                        .lazy(),
                "compacted memory",
                (dice.oneIn(2) ? table.compact() : table.dictionaryEncode()).lazy(),
                "CSV",
                Scanlab.scan(csv, table.schema()).inTimeZone(zone),
                "CSV with inferred types",
                Scanlab.scan(csv, typesThatTextCannotShow(table)).inTimeZone(zone),
                "Parquet",
                Scanlab.scan(parquet).inTimeZone(zone),
                "a folder",
                Scanlab.scan(inParts(table, options)).inTimeZone(zone),
                "DuckDB's Parquet",
                Scanlab.scan(rewritten).inTimeZone(zone)));
    }

    private Path inParts(Table table, WriteOptions options) throws IOException {
        Path parts = Files.createDirectories(folder.resolve("parts"));
        long rows = table.rowCount() / 3 + 1;
        for (int part = 0; part < 3; part++) {
            table.slice(part * rows, rows).write(parts.resolve(part + ".parquet"), options);
        }
        return parts;
    }

    /** 0.5 may be a decimal or a double, 7 a number or text, and a column of nulls anything. */
    private static Schema typesThatTextCannotShow(Table table) {
        return new Schema(table.schema().fields().stream()
                .filter(field -> field.type().isFloatingPoint()
                        || field.type().isWide()
                        || field.type().isTextOrBytes()
                        || table.select(Scanlab.col(field.name()).count().as("n"))
                                        .getLong(0, "n")
                                == 0)
                .toList());
    }

    private Path write(Table table, FileFormat format, WriteOptions options) throws IOException {
        Path file = folder.resolve("table." + format.extension());
        try (OutputStream out = Files.newOutputStream(file);
                TableWriter writer = FileWriters.open(format, out, table.schema(), options)) {
            table.segments().forEach(writer::write);
            writer.finish();
        }
        return file;
    }

    private Settings randomSettings(Dice dice, boolean isLarge) throws IOException {
        int oneRuleIn = dice.pick(2, 6, 1000);
        return Settings.defaults()
                .withThreads(dice.between(1, 4))
                .withBatchRows(
                        isLarge ? dice.pick(1000, Batch.MAX_ROWS) : dice.pick(1, 7, 64, 65, 1000, 2048, Batch.MAX_ROWS))
                .withMemoryBytes(dice.oneIn(4) ? (isLarge ? 1_000_000 : dice.pick(1, 4_000, 60_000)) : Long.MAX_VALUE)
                .withSpillDirectory(Files.createDirectories(folder.resolve("spill")))
                .without(Optimizer.standard().ruleNames().stream()
                        .filter(rule -> dice.oneIn(oneRuleIn))
                        .toList());
    }
}
