package scanlab.engine.format.parquet;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/** The ways to compress a page that scanlab reads and writes. Each may be used from many threads at once. */
public enum Codec {
    NONE(CompressionCodecName.UNCOMPRESSED) {
        @Override
        byte[] compress(byte[] page) {
            return page;
        }

        @Override
        int expand(byte[] from, int start, int length, byte[] to, int at, int size) {
            System.arraycopy(from, start, to, at, Math.min(length, size));
            return length;
        }
    },
    SNAPPY(CompressionCodecName.SNAPPY) {
        @Override
        byte[] compress(byte[] page) throws IOException {
            return Snappy.compress(page);
        }

        @Override
        int expand(byte[] from, int start, int length, byte[] to, int at, int size) throws IOException {
            // The native code trusts the length at the head of its input, and would write past the end of the array.
            int claimed = Snappy.uncompressedLength(from, start, length);
            return claimed == size ? Snappy.uncompress(from, start, length, to, at) : claimed;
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

        @Override
        int expand(byte[] from, int start, int length, byte[] to, int at, int size) throws IOException {
            try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(from, start, length), GZIP_BUFFER)) {
                int read = gzip.readNBytes(to, at, size);
                // Reading on to the end is what makes gzip check its own checksum.
                return gzip.read() < 0 ? read : read + 1;
            }
        }
    },
    ZSTD(CompressionCodecName.ZSTD) {
        @Override
        byte[] compress(byte[] page) {
            return Zstd.compress(page);
        }

        @Override
        int expand(byte[] from, int start, int length, byte[] to, int at, int size) {
            return (int) Zstd.decompressByteArray(to, at, size, from, start, length);
        }
    },
    LZ4_RAW(CompressionCodecName.LZ4_RAW) {
        @Override
        byte[] compress(byte[] page) {
            Lz4Compressor lz4 = new Lz4Compressor();
            byte[] compressed = new byte[lz4.maxCompressedLength(page.length)];
            return Arrays.copyOf(compressed, lz4.compress(page, 0, page.length, compressed, 0, compressed.length));
        }

        @Override
        int expand(byte[] from, int start, int length, byte[] to, int at, int size) {
            return new Lz4Decompressor().decompress(from, start, length, to, at, size);
        }
    };

    static final int GZIP_BUFFER = 16 * 1024;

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

    /** The codec that a footer names, if scanlab has it. */
    static Optional<Codec> of(CompressionCodec stored) {
        return of(CompressionCodecName.fromParquet(stored));
    }

    public CompressionCodecName parquetName() {
        return parquetName;
    }

    abstract byte[] compress(byte[] page) throws IOException;

    /** Writes {@code size} bytes to {@code to} at {@code at}, or throws if the input does not give exactly that many. */
    final void decompress(byte[] from, int start, int length, byte[] to, int at, int size) throws IOException {
        // Native code checks no bounds.
        Objects.checkFromIndexSize(start, length, from.length);
        Objects.checkFromIndexSize(at, size, to.length);
        if (size > 0 && expand(from, start, length, to, at, size) != size) {
            throw new IOException("a page does not have the size that its header gives");
        }
    }

    /** Writes at most {@code size} bytes, and returns another number than that if the input holds more or fewer. */
    abstract int expand(byte[] from, int start, int length, byte[] to, int at, int size) throws IOException;
}
