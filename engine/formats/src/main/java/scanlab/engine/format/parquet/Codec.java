package scanlab.engine.format.parquet;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Compressor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/** The ways to compress a page that scanlab writes. Each may be used from many threads at once. */
public enum Codec {
    NONE(CompressionCodecName.UNCOMPRESSED) {
        @Override
        byte[] compress(byte[] page) {
            return page;
        }
    },
    SNAPPY(CompressionCodecName.SNAPPY) {
        @Override
        byte[] compress(byte[] page) throws IOException {
            return Snappy.compress(page);
        }
    },
    GZIP(CompressionCodecName.GZIP) {
        @Override
        byte[] compress(byte[] page) throws IOException {
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            try (OutputStream gzip = new GZIPOutputStream(compressed, GZIP_BUFFER)) {
                gzip.write(page);
            }
            return compressed.toByteArray();
        }
    },
    ZSTD(CompressionCodecName.ZSTD) {
        @Override
        byte[] compress(byte[] page) {
            return Zstd.compress(page);
        }
    },
    LZ4_RAW(CompressionCodecName.LZ4_RAW) {
        @Override
        byte[] compress(byte[] page) {
            Lz4Compressor lz4 = new Lz4Compressor();
            byte[] compressed = new byte[lz4.maxCompressedLength(page.length)];
            return Arrays.copyOf(compressed, lz4.compress(page, 0, page.length, compressed, 0, compressed.length));
        }
    };

    public static final int GZIP_BUFFER = 16 * 1024;

    private final CompressionCodecName parquetName;

    Codec(CompressionCodecName parquetName) {
        this.parquetName = parquetName;
    }

    /** The codec that parquet-java knows by this name, if scanlab has it. */
    public static Optional<Codec> of(CompressionCodecName name) {
        return Arrays.stream(values())
                .filter(codec -> codec.parquetName == name)
                .findFirst();
    }

    /** What parquet-java calls it. */
    public CompressionCodecName parquetName() {
        return parquetName;
    }

    abstract byte[] compress(byte[] page) throws IOException;
}
