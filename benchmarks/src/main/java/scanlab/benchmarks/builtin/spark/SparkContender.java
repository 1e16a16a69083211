package scanlab.benchmarks.builtin.spark;

import java.io.IOException;
import java.util.List;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.builtin.sql.PlanSql;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.plan.Plan;

/** Spark SQL. The set-up starts a JVM and a session in it, and every call goes to that session. */
public final class SparkContender extends BuiltInContender {
    public static final String NAME = "spark";

    /** The variant of a case that ran on a cluster, so that no one takes its figures for this machine's. */
    public static final String CLUSTER = "cluster";

    static final String BUILD = "mvn -Pspark package";

    private static final String NOT_BUILT = "Spark is not built. Run " + BUILD
            + " in a checkout of scanlab; it downloads about 300 MB. Add -pl spark to build it alone.";

    public SparkContender() {
        super(NAME, Habit.FILES_ONLY);
    }

    @Override
    protected void requireAble(Task task) {
        require(SparkProcess.built().isPresent(), NOT_BUILT);
        requireVariant(task, List.of(BEST, CLUSTER));
        SparkScan.requireReadable(task.file());
        Plan plan = Tasks.planOf(task);
        UsedColumns.of(plan)
                .forEach(column ->
                        SparkDialect.typeName(task.file().schema().field(column).type()));
        PlanSql.of(plan, "file", SparkDialect::new);
    }

    @Override
    public Session open(Task given) throws IOException {
        Task task = Tasks.withInferredTypes(given);
        SparkProcess spark =
                SparkProcess.start(SparkProcess.built().orElseThrow(() -> new UnsupportedException(NOT_BUILT)), task);
        try {
            return new SparkSession(spark, task);
        } catch (RuntimeException failure) {
            spark.close();
            throw failure;
        }
    }
}
