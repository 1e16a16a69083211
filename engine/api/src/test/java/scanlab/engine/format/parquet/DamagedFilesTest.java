package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.format.ConvertedType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.error.ScanlabException;

/** Whatever the bytes, reading ends soon, with rows or with one message that names the file. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedFilesTest {
    /** For a long run: {@code -Dscanlab.damage.rounds=50000}. */
    private static final int ROUNDS = Integer.getInteger("scanlab.damage.rounds", 160);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "NONE, PARQUET_1_0, true", "NONE, PARQUET_2_0, false", "SNAPPY, PARQUET_1_0, true",
        "ZSTD, PARQUET_2_0, true", "GZIP, PARQUET_1_0, false", "LZ4_RAW, PARQUET_2_0, false"
    })
    void randomDamageGivesRowsOrAMessage(Codec codec, WriterVersion version, boolean dictionary) throws IOException {
        Path file = JavaFiles.everyType(
                folder.resolve("damaged.parquet"),
                100,
                writer -> writer.withCompressionCodec(codec.parquetName())
                        .withWriterVersion(version)
                        .withDictionaryEncoding(dictionary)
                        .withByteStreamSplitEncoding(!dictionary)
                        .withPageRowCountLimit(40)
                        .withMinRowCountForPageSizeCheck(10)
                        .withPageWriteChecksumEnabled(false));
        byte[] sound = Files.readAllBytes(file);
        Random random = new Random(codec.name().hashCode());
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Files.write(file, damage(sound, random));
            try {
                ParquetSource source = ParquetSource.open(file);
                source.layout();
                Scans.rows((round % 2 == 0 ? source : source.withPageMemory(0)).withSettledTypes(1));
            } catch (ScanlabException expected) {
                assertThat(expected).hasMessageContaining("damaged.parquet");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(ROUNDS / 10);
    }

    @Test
    void checksumsCatchEveryFlippedBitOfAPagesBody() throws IOException {
        Path file = numbers("flipped.parquet");
        byte[] sound = Files.readAllBytes(file);
        long endOfPage = 4
                + ParquetSource.open(file)
                        .layout()
                        .rowGroups()
                        .get(0)
                        .chunks()
                        .get(0)
                        .compressedBytes();
        for (int back = 1; back <= 100 * Long.BYTES; back += 13) {
            byte[] bytes = sound.clone();
            bytes[(int) endOfPage - back] ^= (byte) (1 << back % 8);
            Files.write(file, bytes);

            ParquetSource source = ParquetSource.open(file).withPageMemory(back % 2 == 0 ? 0 : Long.MAX_VALUE);

            assertThatThrownBy(() -> Scans.rows(source))
                    .isInstanceOf(ScanlabException.class)
                    .hasMessageContainingAll("flipped.parquet", "\"n\" of row group 1", "checksum");
        }
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        Path file = numbers("cut.parquet");
        byte[] sound = Files.readAllBytes(file);
        for (int length = 0; length < sound.length; length += length < 16 ? 1 : 17) {
            Files.write(file, Arrays.copyOf(sound, length));

            assertThatThrownBy(() -> ParquetSource.open(file))
                    .isInstanceOf(ScanlabException.class)
                    .hasMessageContainingAll("cut.parquet", "cut short");
        }
    }

    /** A schema of two billion elements, one of a hundred million, and a writer's name of two billion bytes. */
    @ParameterizedTest
    @ValueSource(strings = {"150219fcf0ffffff07", "150219fc80c2d72f", "68f0ffffff07"})
    void aFooterCannotAskForAGiantAllocation(String hex) throws IOException {
        assertFooterIsRefused(HexFormat.of().parseHex(hex));
    }

    /** The bytes that open a struct inside a struct, and a list inside a list. */
    @ParameterizedTest
    @ValueSource(ints = {0xfc, 0x19})
    void aFooterCannotNestWithoutEnd(int opener) throws IOException {
        byte[] footer = new byte[500_000];
        Arrays.fill(footer, (byte) opener);
        assertFooterIsRefused(footer);
    }

    @Test
    void aWrongRowCountIsNoticedEvenIfNoColumnIsRead() throws IOException {
        Path file = Footers.edit(numbers("rows.parquet"), footer -> footer.row_groups.get(0).num_rows = 1L << 50);

        assertThatThrownBy(() -> ParquetSource.open(file))
                .hasMessageContainingAll("rows.parquet", "row counts disagree");
    }

    @Test
    void textThatIsNotUtf8IsRefused() throws IOException, SQLException {
        Path file =
                Duck.write(folder.resolve("latin.parquet"), "SELECT 'caf\\xE9'::BLOB AS word", "COMPRESSION snappy");
        Footers.edit(file, footer -> footer.schema.get(1).setConverted_type(ConvertedType.UTF8));

        assertThatThrownBy(() -> Scans.rows(ParquetSource.open(file))).hasMessageContainingAll("\"word\"", "not UTF-8");
    }

    @Test
    void aFileReplacedAfterItWasOpenedIsRefused() throws IOException {
        Path file = numbers("replaced.parquet");
        ParquetSource source = ParquetSource.open(file);
        Footers.edit(file, footer -> footer.created_by = "another");

        assertThatThrownBy(() -> Scans.rows(source)).hasMessageContainingAll("replaced.parquet", "has changed");
    }

    @Test
    void aMissingFileOrAFolderIsNamed() {
        assertThatThrownBy(() -> ParquetSource.open(folder.resolve("absent.parquet")))
                .isInstanceOf(ScanlabException.class)
                .hasMessageContainingAll("absent.parquet", "no such file");
        assertThatThrownBy(() -> ParquetSource.open(folder))
                .isInstanceOf(ScanlabException.class)
                .hasMessageContaining(folder.toString());
    }

    private void assertFooterIsRefused(byte[] footer) throws IOException {
        Path file = Footers.replace(numbers("footer.parquet"), footer);

        assertThatThrownBy(() -> ParquetSource.open(file))
                .isInstanceOf(ScanlabException.class)
                .hasMessageContainingAll("footer.parquet", "its footer");
    }

    private Path numbers(String name) throws IOException {
        return JavaFiles.write(
                folder.resolve(name),
                "required int64 n;",
                100,
                writer -> writer.withDictionaryEncoding(false),
                (row, group) -> group.add("n", (long) row));
    }

    private static byte[] damage(byte[] sound, Random random) {
        byte[] bytes = sound.clone();
        for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
            int at = random.nextInt(bytes.length);
            int end = Math.min(bytes.length, at + 1 + random.nextInt(5));
            switch (random.nextInt(4)) {
                case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
                case 1 -> bytes[at] = (byte) random.nextInt();
                case 2 -> Arrays.fill(bytes, at, end, (byte) 0xff);
                default -> Arrays.fill(bytes, at, end, (byte) 0);
            }
        }
        return bytes;
    }
}
