package scanlab.cli;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.TypeMismatchException;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.FileSource;
import scanlab.engine.sql.SqlQuery;
import scanlab.engine.tools.FirstNonNumber;

/** What {@code query} and {@code check} share: the SQL, how to read its file, and what the work may use. */
final class QuestionOptions {
    @Parameters(paramLabel = "SQL", description = "One SELECT whose table is a file: FROM 'orders.csv'.")
    private String sql = "";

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

    FileSource open(SqlQuery query) {
        return reading.open(query.table());
    }

    ScanlabException explain(TypeMismatchException mismatch) {
        return mismatch.textColumn() == null ? mismatch : FirstNonNumber.addTo(mismatch, open(parse()));
    }

    /** The question as contenders take it, over the file with the types of all its rows. */
    Task settledTask(SqlQuery query) {
        ExecOptions options = execOptions();
        FileSource file = open(query).withSettledTypes(options.threads());
        return new Task(Question.of(Question.USERS_OWN, sql), file, false, Contender.BEST, options, cluster.master());
    }

    boolean namesCluster() {
        return cluster.master() != null;
    }
}
