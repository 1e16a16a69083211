package scanlab.cli;

import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.FileSource;
import scanlab.engine.sql.SqlQuery;

/** What {@code query} and {@code check} share: the SQL, how to read its file, and what the work may use. */
final class QuestionOptions {
    @Parameters(paramLabel = "SQL", description = "One SELECT whose table is a file: FROM 'orders.csv'.")
    private String sql = "";

    @Option(names = "--threads", paramLabel = "T", description = "The most threads to use. Default: one for each core.")
    private int threads = ExecOptions.defaults().threads();

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "The most memory for groups and sorts, such as 512m or 2g. Default: 60%% of the heap.")
    private long memoryBytes = Long.MAX_VALUE;

    @Option(
            names = "--spill-dir",
            paramLabel = "DIR",
            description = "Where work that passes --memory is written for a while. Default: the temporary folder.")
    private Path spillDirectory = ExecOptions.defaults().spillDirectory();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    SqlQuery parse() {
        return SqlQuery.parse(sql);
    }

    ExecOptions execOptions() {
        return ExecOptions.defaults()
                .withThreads(threads)
                .withMemoryBytes(memoryBytes)
                .withSpillDirectory(spillDirectory);
    }

    FileSource open(SqlQuery query) {
        return reading.open(query.table());
    }

    /** The question as contenders take it, over the file with the types of all its rows. */
    Task settledTask(SqlQuery query) {
        ExecOptions options = execOptions();
        FileSource file = open(query).withSettledTypes(options.threads());
        return new Task(Question.of(Question.USERS_OWN, sql), file, false, Contender.BEST, options);
    }
}
