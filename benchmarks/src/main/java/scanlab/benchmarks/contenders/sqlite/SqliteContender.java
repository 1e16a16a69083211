package scanlab.benchmarks.contenders.sqlite;

import java.nio.file.Path;
import java.util.Optional;
import org.sqlite.SQLiteJDBCLoader;
import scanlab.benchmarks.contenders.shared.ScratchFolder;
import scanlab.benchmarks.contenders.shared.Tasks;
import scanlab.benchmarks.contenders.shared.UsedColumns;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.parquet.ParquetSource;
import scanlab.engine.plan.Plan;

/** SQLite, a row store on disk. It reads no file of ours: the set-up imports the needed columns, and a call asks the table. */
public final class SqliteContender implements Contender {
    public static final String NAME = "sqlite";

    /** About what a row's header takes, and each number or short text in it. */
    private static final int BYTES_A_CELL = 8;

    private static final String LIBRARY_FOLDER = "org.sqlite.tmpdir";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return Tasks.refusalOf(() -> {
            Tasks.requireVariant(task, BEST);
            Tasks.requireFile(task, NAME);
            SqliteSession.sqlOf(Tasks.planOf(task));
        });
    }

    /** The table, and as much again for a sort. */
    @Override
    public long temporaryBytes(Task task) {
        Plan plan = Tasks.planOf(task);
        long bytesARow = 2L * BYTES_A_CELL * (1 + UsedColumns.of(plan).size());
        if (plan.scan().source() instanceof CsvSource csv) {
            return csv.description().rows() * bytesARow;
        }
        return task.file() instanceof ParquetSource parquet
                ? parquet.layout().rows() * bytesARow
                : task.file().path().toFile().length();
    }

    @Override
    public Session open(Task task) throws Exception {
        loadLibrary();
        return new SqliteSession(Tasks.planOf(task), task.options());
    }

    /** The driver unpacks its native library to a file, which it would leave behind after Ctrl-C at that moment. */
    private static synchronized void loadLibrary() throws Exception {
        if (System.getProperty(LIBRARY_FOLDER) == null) {
            try (ScratchFolder folder = new ScratchFolder(Path.of(System.getProperty("java.io.tmpdir")), NAME)) {
                System.setProperty(LIBRARY_FOLDER, folder.path().toString());
                SQLiteJDBCLoader.initialize();
            }
        }
    }
}
