package scanlab.engine.format.files;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Schema;

/** Seeded rows of every type, rich in nulls, extremes and text that needs escaping. */
final class AwkwardTable {
    static final Schema SCHEMA = Schema.of(
            new Field("id", DataType.INT64),
            new Field("flag", DataType.BOOLEAN),
            new Field("tiny", DataType.INT8),
            new Field("small", DataType.INT16),
            new Field("int", DataType.INT32),
            new Field("long", DataType.INT64),
            new Field("cents", DataType.decimal(9, 2)),
            new Field("fraction", DataType.decimal(18, 18)),
            new Field("wide", DataType.decimal(38, 20)),
            new Field("double", DataType.DOUBLE),
            new Field("a \"text\", with.dots", DataType.TEXT),
            new Field("day", DataType.DATE),
            new Field("time", DataType.TIMESTAMP),
            new Field("bytes", DataType.BYTES));

    private static final List<String> MORSELS =
            List.of("", "a", "007", " ", ",", ";", "\"", "\n", "\r", "\t", "\\", "#", "ঢাকা", "😀", "\u0001");

    private AwkwardTable() {}

    static List<List<Object>> rows(int count) {
        Random random = new Random(1);
        List<List<Object>> rows = new ArrayList<>();
        for (long id = 0; id < count; id++) {
            List<Object> row = new ArrayList<>(List.of(id));
            for (Field field : SCHEMA.fields().subList(1, SCHEMA.size())) {
                row.add(random.nextInt(8) == 0 ? null : value(field.type(), random));
            }
            rows.add(row);
        }
        return rows;
    }

    private static Object value(DataType type, Random random) {
        long anyLength = random.nextLong() >> random.nextInt(Long.SIZE);
        return switch (type.kind()) {
            case BOOLEAN -> random.nextBoolean();
            case INT8 -> (long) (byte) anyLength;
            case INT16 -> (long) (short) anyLength;
            case INT32 -> (long) (int) anyLength;
            case INT64 -> random.nextInt(20) == 0 ? Long.MIN_VALUE - random.nextInt(2) : anyLength;
            case DECIMAL ->
                new BigDecimal(
                        BigInteger.valueOf(anyLength)
                                .shiftLeft(random.nextInt(200) == 0 ? 70 : 0)
                                .remainder(BigInteger.TEN.pow(type.precision())),
                        type.scale());
            case DOUBLE -> random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30));
            case DATE -> LocalDate.ofEpochDay(random.nextInt(-800_000, 3_100_000));
            case TIMESTAMP -> JavaValues.fromLong(anyLength >> 10, type);
            case BYTES -> ByteBuffer.wrap(new byte[] {(byte) anyLength, ','});
            default -> random.ints(3, 0, MORSELS.size()).mapToObj(MORSELS::get).collect(Collectors.joining());
        };
    }
}
