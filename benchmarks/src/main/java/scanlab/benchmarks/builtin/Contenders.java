package scanlab.benchmarks.builtin;

import java.util.List;
import scanlab.benchmarks.builtin.duckdb.DuckDbContender;
import scanlab.benchmarks.builtin.engine.EagerEngineContender;
import scanlab.benchmarks.builtin.engine.EngineContender;
import scanlab.benchmarks.builtin.hardwood.HardwoodContender;
import scanlab.benchmarks.builtin.parquet.ParquetJavaContender;
import scanlab.benchmarks.builtin.rowloop.RowLoopContender;
import scanlab.benchmarks.builtin.sorting.AllInMemory;
import scanlab.benchmarks.builtin.sorting.ExternalSort;
import scanlab.benchmarks.builtin.sorting.HashPartitions;
import scanlab.benchmarks.builtin.sorting.PairsContender;
import scanlab.benchmarks.builtin.sorting.SystemSort;
import scanlab.benchmarks.builtin.sorting.TopKHeap;
import scanlab.benchmarks.builtin.spark.SparkContender;
import scanlab.benchmarks.builtin.sqlite.SqliteContender;
import scanlab.benchmarks.builtin.tablesaw.TablesawContender;
import scanlab.benchmarks.contest.Contender;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;

/** Every built-in contender. Adding one takes a class and a line here. */
public final class Contenders {
    private static final List<Contender> ALL = List.of(
            new EngineContender(),
            new EagerEngineContender(),
            new DuckDbContender(),
            new RowLoopContender(),
            new TablesawContender(),
            new ParquetJavaContender(),
            new SqliteContender(),
            new SparkContender(),
            new ReadBytesContender(),
            new HardwoodContender(),
            new AllInMemory(),
            new TopKHeap(),
            new ExternalSort(),
            new HashPartitions(),
            new SystemSort());

    private Contenders() {}

    public static List<Contender> all() {
        return ALL;
    }

    /** Those that take a question that they were not written for. */
    public static List<Contender> forUsersSql() {
        return ALL.stream()
                .filter(contender -> !(contender instanceof HardwoodContender
                        || contender instanceof PairsContender
                        || contender instanceof ReadBytesContender))
                .toList();
    }

    /** Who judges the answers to a user's SQL: the first of these that supports it. */
    public static List<Contender> referees() {
        return List.of(named(DuckDbContender.NAME), named(RowLoopContender.NAME));
    }

    public static List<String> names() {
        return ALL.stream().map(Contender::name).toList();
    }

    public static Contender named(String name) {
        return ALL.stream()
                .filter(contender -> contender.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new ScanlabException(
                        "There is no contender \"" + name + "\"." + NearestNames.suggest(name, names())));
    }
}
