package scanlab.engine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static scanlab.engine.api.Scanlab.col;
import static scanlab.engine.api.Scanlab.footer;
import static scanlab.engine.api.Scanlab.read;
import static scanlab.engine.api.Scanlab.scan;
import static scanlab.engine.api.Scanlab.schemaOf;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.column.DataType;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.format.parquet.Codec;

class EverydayStepsTest {
    private final Table orders = Table.withHeader("district", "qty")
            .row("Sylhet", 2)
            .row("Dhaka", null)
            .row("Khulna", 300)
            .row("Sylhet", 5)
            .build();

    @TempDir
    Path folder;

    @Test
    void dropsAndRenamesColumns() {
        assertThat(orders.drop("QTY").schema().names()).containsExactly("district");
        assertThat(orders.rename("district", "place").schema().names()).containsExactly("place", "qty");
        assertThatThrownBy(() -> orders.drop("qyt")).hasMessageContaining("no column \"qyt\"");
        assertThatThrownBy(() -> orders.drop("qty", "district")).hasMessageContaining("at least one column");
        assertThatThrownBy(() -> orders.rename("qty", "district")).hasMessageContaining("Two columns");
    }

    @Test
    void aQuantileOfDecimalsIsExact() {
        Table eight = Table.builder().column("n", 0, 1, 2, 3, 4, 5, 6, 7).build();
        assertThat(eight.sql("SELECT quantile_cont(n * 0.10, 0.9) FROM t").rows())
                .hasToString("[[0.63]]");
    }

    @Test
    void countsValuesAndBreaksTies() {
        assertThat(orders.valueCounts("district").rows())
                .containsExactly(List.of("Sylhet", 2L), List.of("Dhaka", 1L), List.of("Khulna", 1L));
    }

    @Test
    void givesPrimitivesOnlyWhereTheyAreExact() {
        Table totals =
                orders.select(col("qty").sum().as("sum"), col("qty").mean().as("mean"));
        assertThat(totals.getLong(0, "sum")).isEqualTo(307);
        assertThat(totals.getDouble(0, "mean")).isEqualTo(307 / 3.0);
        assertThatThrownBy(() -> totals.getLong(0, "mean")).hasMessageContaining("a long cannot hold");
        assertThatThrownBy(() -> orders.getDouble(1, "qty")).hasMessageContaining("is NULL");
        assertThatThrownBy(() -> orders.longs("qty")).hasMessageContaining("Row 1");
        assertThatThrownBy(() -> totals.longs("mean")).hasMessageContaining("Only integers");
    }

    @Test
    void givesALongColumnAsOneArray() {
        long[] values = LongStream.range(-5_000, 5_000).toArray();
        Table table = Table.builder()
                .column("n", LongStream.of(values).boxed().toList())
                .build();
        assertThat(table.narrow().longs("n")).isEqualTo(values);
    }

    @Test
    void comparesRowsByValue() {
        assertThat(orders.sql("SELECT count(*) FROM t").hasSameRows(orders.sql("SELECT sum(1.0) FROM t")))
                .isTrue();
        assertThat(orders.hasSameRows(orders.compact().rename("qty", "n"))).isTrue();
        assertThat(orders.hasSameRows(orders.sort("district"))).isFalse();
        assertThat(orders.hasSameRows(orders.drop("qty"))).isFalse();
        assertThat(orders.hasSameRows(orders.sql("SELECT district, coalesce(qty, 0) FROM t")))
                .isFalse();
        assertThat(orders.hasSameRows(orders.sql("SELECT district, qty::VARCHAR FROM t")))
                .isFalse();
    }

    @Test
    void listsTheMemoryOfEachColumn() {
        Table usage = orders.narrow().memoryUsage();
        assertThat(usage.column("column_type")).containsExactly("VARCHAR", "SMALLINT");
        assertThat(LongStream.of(usage.longs("bytes")).sum())
                .isEqualTo(orders.narrow().heapBytes());
    }

    @Test
    void refusesARowOfTheWrongLength() {
        assertThatThrownBy(() -> Table.withHeader("a", "b").row(1)).hasMessageContaining("[a, b]");
    }

    @Test
    void readsDeclarations() {
        var schema = schemaOf("qty tinyint,\n \"unit, \"\"net\"\"\" DECIMAL(9, 2) , to.city VARCHAR\n");
        assertThat(schema.names()).containsExactly("qty", "unit, \"net\"", "to.city");
        assertThat(schema.types()).containsExactly(DataType.INT8, DataType.decimal(9, 2), DataType.TEXT);
        assertThatThrownBy(() -> schemaOf("a INT, b")).hasMessageEndingWith("at: b");
        assertThatThrownBy(() -> schemaOf("a INT, a DATE")).hasMessageContaining("Two columns");
    }

    @Test
    void writesEveryFormat() {
        for (String name : List.of("t.csv", "t.json", "t.jsonl", "t.PARQUET")) {
            assertThat(read(orders.write(folder.resolve(name))).rows()).isEqualTo(orders.rows());
        }
        assertThatThrownBy(() -> orders.write(folder.resolve("t.xlsx"))).hasMessageContaining("End it in");
    }

    @Test
    void aFailedWriteLosesNothing() {
        Path file = orders.write(folder.resolve("t.csv"));
        assertThatThrownBy(() -> scan(file).head(1).write(file)).hasMessageContaining("that this plan reads");
        assertThatThrownBy(() ->
                        orders.lazy().select(col("qty").cast(DataType.INT8)).write(file))
                .hasMessageContaining("300");
        assertThat(scan(file, schemaOf("qty SMALLINT")).collect().rows()).isEqualTo(orders.rows());
        assertThat(folder.toFile().list()).containsExactly("t.csv");
    }

    @Test
    void showsTheFooterOfWhatItWrote() {
        WriteOptions options = WriteOptions.defaults().withCodec(Codec.ZSTD).withRowGroupRows(2);
        Table qty = footer(orders.write(folder.resolve("t.parquet"), options)).filter("column_name = 'qty'");
        assertThat(qty.select("row_group", "row_count", "codec", "nulls", "min", "max")
                        .rows())
                .containsExactly(List.of(0L, 2L, "ZSTD", 1L, "2", "2"), List.of(1L, 2L, "ZSTD", 0L, "5", "300"));
    }
}
