package scanlab.datagen.h2o;

import java.util.List;
import java.util.stream.IntStream;
import scanlab.datagen.table.DigitText;
import scanlab.datagen.table.Draws;
import scanlab.datagen.table.IndexedGenerator;
import scanlab.datagen.table.KnownQuestion;
import scanlab.datagen.table.TableLayout;
import scanlab.engine.column.DataType;

/** Four keys with 100 values, two with N / 100, and three measures, all uniform. */
public final class H2oTable extends IndexedGenerator<H2oRow> {
    static final int V3_SCALE = 6;
    private static final int FEW = 100;
    private static final List<String> FEW_NAMES = IntStream.rangeClosed(1, FEW)
            .mapToObj(id -> "id" + DigitText.padded(id, 3))
            .toList();

    private final int many;
    private final Draws draws;

    public H2oTable(long rows, long seed) {
        super(rows);
        many = (int) Math.max(1, Math.min(rows / FEW, Integer.MAX_VALUE));
        draws = new Draws(seed, "h2o");
    }

    @Override
    public H2oRow row(long index) {
        long cell = index * 9;
        return new H2oRow(
                draws.oneOf(FEW_NAMES, cell),
                draws.oneOf(FEW_NAMES, cell + 1),
                "id" + DigitText.padded(draws.between(1, many, cell + 2), 10),
                draws.between(1, FEW, cell + 3),
                draws.between(1, FEW, cell + 4),
                draws.between(1, many, cell + 5),
                draws.between(1, 5, cell + 6),
                draws.between(1, 15, cell + 7),
                draws.between(0, 100_000_000, cell + 8));
    }

    @Override
    protected TableLayout<H2oRow> layout() {
        return new TableLayout<H2oRow>()
                .choice("id1", FEW_NAMES, H2oRow::id1)
                .choice("id2", FEW_NAMES, H2oRow::id2)
                .text("id3", H2oRow::id3)
                .number("id4", DataType.INT32, H2oRow::id4)
                .number("id5", DataType.INT32, H2oRow::id5)
                .number("id6", DataType.INT32, H2oRow::id6)
                .number("v1", DataType.INT32, H2oRow::v1)
                .number("v2", DataType.INT32, H2oRow::v2)
                .number("v3", DataType.decimal(9, V3_SCALE), H2oRow::v3Millionths);
    }

    @Override
    public List<KnownQuestion> questions() {
        return new H2oQuestions(this).all();
    }
}
