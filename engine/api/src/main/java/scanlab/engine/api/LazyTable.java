package scanlab.engine.api;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.exec.RunStats;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.Source;
import scanlab.engine.sql.SqlQuery;

/** A question that has not run yet. Mistakes in names and types show when it is run, explained or asked for its schema. */
public final class LazyTable extends Frame<LazyTable> {
    private final List<SharedSource> sources;

    /** Kept in place of a plan, which would hold on to types from a sample after the whole file was seen. */
    private final Planning planning;

    private final @Nullable ZoneId zone;
    private final Settings settings;

    /** Builds the plan from a scan of each source, and the zone that they all have. */
    interface Planning {
        Plan over(Function<SharedSource, Plan> scans, ZoneId zone);
    }

    LazyTable(List<SharedSource> sources, Planning planning, @Nullable ZoneId zone, Settings settings) {
        this.sources = sources;
        this.planning = planning;
        this.zone = zone;
        this.settings = settings;
    }

    /** The same question, to be optimised and run in this way. */
    public LazyTable with(Settings newSettings) {
        return new LazyTable(sources, planning, zone, newSettings);
    }

    @Override
    public LazyTable lazy() {
        return this;
    }

    /** How it will be optimised and run. */
    public Settings settings() {
        return settings;
    }

    /**
     * The same question in another time zone. The whole plan uses it, the earlier steps too: to show instants, to find
     * their dates, and to read a time that has no offset. Without it the zone is the one that the file names, or UTC.
     */
    public LazyTable inTimeZone(ZoneId newZone) {
        return new LazyTable(sources, planning, newZone, settings);
    }

    /** The same question with these rules switched off. */
    public LazyTable without(String... ruleNames) {
        return with(settings.without(ruleNames));
    }

    @Override
    LazyTable then(UnaryOperator<Plan> step) {
        return new LazyTable(sources, (scans, common) -> step.apply(planning.over(scans, common)), zone, settings);
    }

    @Override
    public LazyTable sql(SqlQuery query) {
        if (query.tables().size() > 1) {
            throw new ScanlabException(
                    "A query of one table cannot name several: " + query.tables() + ". Use Scanlab.sql.");
        }
        LazyTable selected =
                then(input -> query.toPlan(name -> input, input.schema().zone()));
        return query.isDescribe() ? selected.describe().lazy().with(settings) : selected;
    }

    /** Reads no row of a table whose types are known. A text file without a schema is read through once, to infer them. */
    @Override
    public Schema schema() {
        return plan().schema();
    }

    /** The plan as written. Like {@link #schema}, it never shows a type that rests on a sample. */
    public Plan plan() {
        sources.forEach(source -> source.inferFromWholeFile(settings.execution().threads()));
        return planOnCurrentTypes();
    }

    /** The plan as written, and as the rules leave it. Nothing is run. */
    public Explanation explain() {
        Plan written = plan();
        return new Explanation(written, optimize(written));
    }

    /** Runs the plan and keeps its result in memory. */
    public Table collect() {
        return run().table();
    }

    /** Like {@link #collect}, and also tells what the run did. */
    public Result run() {
        Results results = PlanRunner.collect(List.of(this));
        return new Result(results.tables().get(0), results.stats());
    }

    /** Runs the plan and hands its rows over as they come, in order and one call at a time, keeping none. */
    public RunStats stream(Consumer<Segment> consumer) {
        return streamTo(schema -> consumer);
    }

    /**
     * Like {@link #stream}, for a consumer that needs the result's schema. {@code open} is called once, before the first
     * rows, or at the end if there are none. Asking {@link #schema} beforehand could cost a pass over the file.
     */
    public RunStats streamTo(Function<Schema, ? extends Consumer<Segment>> open) {
        return PlanRunner.stream(this, open);
    }

    /**
     * Runs the plan and hands its rows over as tables of {@code rows} rows, in order and one call at a time. The last may
     * be shorter, and a result with no rows is one empty table. See {@link RunningAggregate} for totals over chunks.
     */
    public RunStats forEachChunk(int rows, Consumer<Table> action) {
        if (rows < 1) {
            throw new ScanlabException("A chunk must have at least 1 row, not " + rows + ".");
        }
        AtomicReference<Chunker> chunker = new AtomicReference<>();
        RunStats stats = streamTo(schema -> chunker.updateAndGet(unused -> new Chunker(schema, rows, action)));
        requireNonNull(chunker.get()).finish();
        return stats;
    }

    /**
     * Like {@code collect().compact()}, but narrows and codes the rows as they are read, so the wide table never exists.
     * Text is coded where it repeats within some tens of thousands of rows.
     */
    public Table collectCompact() {
        return runCompact().table();
    }

    /** Like {@link #collectCompact}, and also tells what the run did. */
    public Result runCompact() {
        CompactChunks chunks = new CompactChunks();
        RunStats stats = forEachChunk(CompactChunks.CHUNK_ROWS, chunks::add);
        return new Result(chunks.toTable(), stats);
    }

    /** Answers a query the eager way, for comparison: first every row and column is read into memory. */
    public Result eagerSql(SqlQuery query) {
        if (query.isDescribe()) {
            return sql(query).run();
        }
        checkUseOfUnreadableColumns(query);
        Result read = then(plan -> plan instanceof ScanNode scan ? readableOnly(scan) : plan)
                .run();
        checkUseOfUnreadableColumns(query);
        Result asked = read.table().lazy().with(settings).sql(query).run();
        RunStats reading = read.stats();
        return new Result(
                asked.table(),
                new RunStats(
                        reading.bytesRead(),
                        reading.rowGroupsRead(),
                        reading.rowGroupsSkipped(),
                        asked.stats().bytesSpilled(),
                        Stream.concat(reading.operators().stream(), asked.stats().operators().stream())
                                .toList(),
                        reading.notes()));
    }

    /** The plans, as {@link #explain} gives them. */
    @Override
    public String toString() {
        return typesRestOnSample()
                ? "A plan over "
                        + sources.stream()
                                .map(source -> source.current().describe())
                                .collect(Collectors.joining(" and "))
                        + ". Call explain() or collect()."
                : explain().toString();
    }

    boolean typesRestOnSample() {
        return sources.stream().anyMatch(source -> source.current().typesRestOnSample());
    }

    /** All the scans of a plan have one zone, so that a condition means the same wherever a rule moves it. */
    Plan planOnCurrentTypes() {
        ZoneId common = zone != null
                ? zone
                : Source.commonZone(sources.stream().map(SharedSource::current).toList());
        return planning.over(
                shared -> {
                    Source source = shared.current();
                    return ScanNode.of(
                            zone == null && source.schema().zone().equals(common)
                                    ? source
                                    : new ZonedSource(source, common));
                },
                common);
    }

    @Override
    LazyTable then(Frame<?> table, BinaryOperator<Plan> step) {
        LazyTable other = table.lazy();
        return new LazyTable(
                Stream.concat(sources.stream(), other.sources.stream())
                        .distinct()
                        .toList(),
                (scans, common) -> step.apply(planning.over(scans, common), other.planning.over(scans, common)),
                zone != null ? zone : other.zone,
                settings);
    }

    /** The plan as it will run. */
    Plan optimize(Plan written) {
        written.schema().fields().forEach(Field::requireReadable);
        // Nothing uses a column that cannot be read, or the check would have failed. It must not be scanned even with
        // projection pushdown off.
        return settings.optimizer()
                .optimize(written)
                .transformUp(step -> step instanceof ScanNode scan ? readableOnly(scan) : step);
    }

    private static ScanNode readableOnly(ScanNode scan) {
        return scan.withColumns(scan.columns().stream()
                .filter(name -> scan.source().schema().field(name).problem() == null)
                .toList());
    }

    /** The table in memory lacks such columns, and could only say that they do not exist. Reading may find more of them. */
    private void checkUseOfUnreadableColumns(SqlQuery query) {
        if (sources.stream()
                .flatMap(source -> source.current().schema().fields().stream())
                .anyMatch(field -> field.problem() != null)) {
            sql(query).schema().fields().forEach(Field::requireReadable);
        }
    }
}
