package scanlab.engine.exec.spill;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;

class BatchCodecTest {
    private static final Schema COLUMNS = Schema.of(
            new Field("long", DataType.INT64),
            new Field("double", DataType.DOUBLE),
            new Field("wide", DataType.INT128),
            new Field("text", DataType.TEXT));

    /** One codec takes them all, so nothing may be left over from the batch before. */
    @Test
    void everyBatchComesBackAsItWas() {
        Random random = new Random(1);
        BatchCodec codec = new BatchCodec();
        for (int bits = Long.SIZE; bits > 0; bits--) {
            List<List<Object>> rows = new ArrayList<>();
            for (int row = random.nextInt(300); row >= 0; row--) {
                List<Object> cells = Arrays.asList(
                        random.nextLong() >> (Long.SIZE - bits),
                        Double.longBitsToDouble(random.nextLong()),
                        BigInteger.valueOf(random.nextInt()).shiftLeft(bits),
                        "ঢাকা".repeat(random.nextInt(bits)));
                if (bits % 2 == 0) {
                    cells.set(random.nextInt(cells.size()), null);
                }
                rows.add(cells);
            }
            ByteBuffer bytes = codec.encodeToKeep(Segment.ofRows(rows, COLUMNS).readInto(new Batch(COLUMNS.size())));
            assertThat(Segment.copyOf(codec.decode(bytes), COLUMNS).toRows(COLUMNS))
                    .isEqualTo(rows);
        }
    }

    @Test
    void integersThatLieCloseTogetherTakeOneByteEach() {
        LongValues values = new LongValues();
        Arrays.setAll(values.reset(1024), row -> Long.MAX_VALUE - row % 256);
        assertThat(new BatchCodec().encode(Batch.of(1024, List.of(values))).remaining())
                .isBetween(1024, 1024 + 32);
    }
}
