package scanlab.benchmarks.builtin.layouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scanlab.benchmarks.builtin.engine.WeighedEngine;
import scanlab.benchmarks.results.ColumnSize;
import scanlab.datagen.DataSets;
import scanlab.datagen.DataSpec;
import scanlab.datagen.Progress;
import scanlab.datagen.Shape;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Table;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;

class WeighingTest {
    private static final int ROWS = 100_000;

    @TempDir
    static Path folder;

    private static Path orders;
    private static FileSource fewOrders;

    @BeforeAll
    static void generate() {
        orders = generate(ROWS, FileFormat.CSV);
        fewOrders = FileSources.open(generate(400, FileFormat.PARQUET), ReadOptions.DEFAULT);
    }

    static String[] layouts() {
        return LayoutContender.variants();
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void theColumnsAddUpToAllThatALayoutHolds(String variant) {
        ObjectLayout layout = LayoutContender.load(variant, fewOrders);

        long columns = layout.weigh().stream().mapToLong(ColumnSize::deepBytes).sum();

        assertThat(Jol.deep(layout) - columns).isBetween(0L, 200L);
    }

    @Test
    void aStringForEachCellIsWhatTheDeepSizeAdds() {
        ColumnSize payment =
                LayoutContender.load("row-objects", fewOrders).weigh().get(1);

        assertThat(payment).isEqualTo(new ColumnSize("payment", 400 * 4, 400 * (4 + Jol.deep("bKash"))));
    }

    @Test
    void everyKindOfEngineColumnKnowsItsSizeWithinTwoPercent() {
        LazyTable everyKind = Scanlab.scan(orders)
                .withColumns(
                        Scanlab.expr("price_paisa / 100 AS fraction"),
                        Scanlab.expr("qty > 2 AS flag"),
                        Scanlab.expr("CAST(price_paisa AS DECIMAL(12, 2)) AS money"),
                        Scanlab.expr("CASE WHEN qty > 1 THEN product END AS sometimes"));
        Table asRead = everyKind.collect();
        Table wideSums =
                asRead.head(400).groupBy("order_id").agg(Scanlab.col("qty").sum());
        Table fromParquet = Scanlab.scan(fewOrders).collect();

        for (Table table : List.of(
                asRead,
                asRead.narrow(),
                asRead.dictionaryEncode(),
                everyKind.collectCompact(),
                wideSums,
                fromParquet)) {
            assertThat(WeighedEngine.weigh(table))
                    .allSatisfy(jol -> assertThat(table.heapBytes(jol.column()))
                            .as(jol.column())
                            .isCloseTo(jol.deepBytes(), withinPercentage(2)));
        }
    }

    @Test
    void theFourColumnsOfBkashTakeUnder36MegabytesForFiveMillionRows() {
        Table table = Scanlab.scan(orders)
                .select("district", "payment", "qty", "price_paisa")
                .collect()
                .compact();

        assertThat(Jol.deep(table) * (5_000_000 / ROWS)).isBetween(35_000_000L, 36_000_000L);
    }

    private static Path generate(int rows, FileFormat format) {
        return DataSets.ensure(
                        DataSpec.of(Shape.ORDERS, rows, 1),
                        Set.of(format),
                        folder.resolve("rows-" + rows),
                        2,
                        Progress.NONE)
                .file(format);
    }
}
