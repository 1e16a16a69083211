package scanlab.engine.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import scanlab.engine.format.parquet.footer.Footer;
import scanlab.engine.format.parquet.page.Bits;

/** Rewrites a file's footer, to stand for writers that are old, careless or unknown. */
final class Footers {
    private Footers() {}

    static Path edit(Path file, Consumer<FileMetaData> change) throws IOException {
        FileMetaData metadata = Footer.read(file).metadata();
        change.accept(metadata);
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        Util.writeFileMetaData(metadata, encoded);
        return replace(file, encoded.toByteArray());
    }

    static Path editStatistics(Path file, Consumer<Statistics> change) throws IOException {
        return edit(
                file,
                metadata -> metadata.row_groups.forEach(
                        group -> group.columns.forEach(chunk -> change.accept(chunk.meta_data.statistics))));
    }

    static Path replace(Path file, byte[] footer) throws IOException {
        byte[] old = Files.readAllBytes(file);
        int pages = old.length - 8 - Bits.intAt(old, old.length - 8);
        ByteBuffer whole = ByteBuffer.allocate(pages + footer.length + 8).order(ByteOrder.LITTLE_ENDIAN);
        whole.put(old, 0, pages).put(footer).putInt(footer.length).put("PAR1".getBytes(UTF_8));
        return Files.write(file, whole.array());
    }
}
