package scanlab.cli.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Task;
import scanlab.cli.MasterOption;
import scanlab.cli.ReadingOptions;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.TypeMismatchException;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.FileSource;
import scanlab.engine.sql.SqlQuery;
import scanlab.engine.tools.FirstNonNumber;

/** What {@code query} and {@code check} share: the SQL, how to read its file, and what the work may use. */
final class QuestionOptions {
    @Parameters(
            paramLabel = "SQL",
            description = "One SELECT whose tables are files, folders or globs: FROM 'orders.csv'.")
    private String sql = "";

    @Option(
            names = "--table",
            paramLabel = "NAME=PATH",
            description = "A name for a table, to use after FROM. May be repeated.")
    private Map<String, String> named = new LinkedHashMap<>();

    @Mixin
    private MasterOption cluster = new MasterOption();

    @Mixin
    private ResourceOptions resources = new ResourceOptions();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    SqlQuery parse() {
        return SqlQuery.parse(sql);
    }

    ExecOptions execOptions() {
        return resources.toExecOptions();
    }

    FileSource open(String table) {
        return reading.open(named.entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(table))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(table));
    }

    ScanlabException explain(TypeMismatchException mismatch) {
        List<String> tables = parse().tables();
        return mismatch.textColumn() == null || tables.size() != 1
                ? mismatch
                : FirstNonNumber.addTo(mismatch, open(tables.get(0)));
    }

    /** The question as contenders take it, over the file with the types of all its rows. */
    Task inferredTask(SqlQuery query) {
        ExecOptions options = execOptions();
        Map<String, FileSource> tables = new LinkedHashMap<>();
        query.tables().forEach(name -> tables.put(name, open(name).withSettledTypes(options.threads())));
        return new Task(Question.of(Question.USERS_OWN, sql), tables, false, Contender.BEST, options, cluster.master());
    }

    boolean namesCluster() {
        return cluster.master() != null;
    }
}
