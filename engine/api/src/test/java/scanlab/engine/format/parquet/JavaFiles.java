package scanlab.engine.format.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Files that parquet-java writes. */
final class JavaFiles {
    private static final String EVERY_TYPE = """
            required int64 id; optional boolean flag; optional int32 small (INTEGER(16,true)); required int32 whole;
            optional int64 large; optional float single; optional double real; optional binary few (STRING);
            optional binary many (STRING); required binary blob; optional fixed_len_byte_array(5) fixed;
            optional fixed_len_byte_array(7) money (DECIMAL(16,2)); optional binary amount (DECIMAL(30,4));
            optional int96 legacy; optional int64 millis (TIMESTAMP(MILLIS,false)); optional int32 absent;
            """;

    private JavaFiles() {}

    static Path write(
            Path file,
            String columns,
            int rows,
            UnaryOperator<ExampleParquetWriter.Builder> options,
            BiConsumer<Integer, Group> fill)
            throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("message table {" + columns + "}");
        ExampleParquetWriter.Builder builder = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withConf(new PlainParquetConfiguration())
                .withCodecFactory(new Codecs())
                .withType(schema);
        try (ParquetWriter<Group> writer = options.apply(builder).build()) {
            for (int row = 0; row < rows; row++) {
                Group group = new SimpleGroup(schema);
                fill.accept(row, group);
                writer.write(group);
            }
        }
        return file;
    }

    /** Every physical type, with nulls that are scattered, in long runs and absent, as the rows go by. */
    static Path everyType(Path file, int rows, UnaryOperator<ExampleParquetWriter.Builder> options) throws IOException {
        Random random = new Random(1);
        return write(file, EVERY_TYPE, rows, options, (row, group) -> {
            group.append("id", (long) row).append("whole", row % 3 == 0 ? random.nextInt() : row / 40);
            group.append("blob", bytes(random, random.nextInt(4)));
            int stretch = row * 5 / rows;
            if (stretch == 1 || (stretch != 3 && random.nextInt(5) == 0)) {
                return;
            }
            group.append("flag", row / 30 % 2 == 0 || random.nextBoolean())
                    .append("small", random.nextInt(9) - 4)
                    .append("large", random.nextLong() >> random.nextInt(64))
                    .append("single", random.nextInt(50) == 0 ? Float.NaN : random.nextFloat())
                    .append("real", random.nextGaussian())
                    .append("few", List.of("", "ঢাকা", "bKash", "北京").get(row / 20 % 2 == 0 ? 1 : random.nextInt(4)))
                    .append("many", "customer é " + random.nextInt(1 + row))
                    .append("fixed", bytes(random, 5))
                    .append(
                            "money",
                            Binary.fromConstantByteArray(Arrays.copyOfRange(
                                    ByteBuffer.allocate(8)
                                            .putLong(random.nextLong() >> 14)
                                            .array(),
                                    1,
                                    8)))
                    .append("amount", bytes(random, 1 + random.nextInt(row < rows / 2 ? 7 : 12)))
                    .append("millis", random.nextLong() >> 22);
            group.add(
                    "legacy",
                    new NanoTime(2_400_000 + random.nextInt(90_000), random.nextInt(86_400_000) * 1_000_000L));
        });
    }

    private static Binary bytes(Random random, int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return Binary.fromConstantByteArray(bytes);
    }
}
