package scanlab.engine.format.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.parquet.page.Decompressor;

/** Lends parquet-java each {@link Codec} and {@link Decompressor}, since its own factory needs most of Hadoop. Threads may share one. */
public final class Codecs implements CompressionCodecFactory {
    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName name) {
        // One library does both jobs.
        decompressorOf(name);
        return new Compressing(
                Codec.of(name).orElseThrow(() -> new UnsupportedException("writing the Parquet codec " + name)));
    }

    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
        return new Decompressing(decompressorOf(name));
    }

    @Override
    public void release() {}

    private static Decompressor decompressorOf(CompressionCodecName name) {
        return Decompressor.of(name.getParquetCompressionCodec())
                .orElseThrow(() -> new UnsupportedException("the Parquet codec " + name))
                .loaded();
    }

    @SuppressWarnings("deprecation") // Its replacement wants a buffer allocator, which gains nothing here.
    private static byte[] toArray(BytesInput bytes) throws IOException {
        return bytes.toByteArray();
    }

    private record Compressing(Codec codec) implements BytesInputCompressor {
        @Override
        public BytesInput compress(BytesInput page) throws IOException {
            return codec == Codec.NONE ? page : BytesInput.from(codec.compress(toArray(page)));
        }

        @Override
        public CompressionCodecName getCodecName() {
            return codec.parquetName();
        }

        @Override
        public void release() {}
    }

    private record Decompressing(Decompressor codec) implements BytesInputDecompressor {
        @Override
        public BytesInput decompress(BytesInput page, int size) throws IOException {
            return codec == Decompressor.UNCOMPRESSED ? page : BytesInput.from(expand(toArray(page), size));
        }

        @Override
        public void decompress(ByteBuffer from, int length, ByteBuffer to, int size) throws IOException {
            byte[] compressed = new byte[length];
            from.get(compressed);
            to.put(expand(compressed, size));
        }

        @Override
        public void release() {}

        private byte[] expand(byte[] compressed, int size) throws IOException {
            byte[] page = new byte[size];
            codec.decompress(compressed, 0, compressed.length, page, 0, size);
            return page;
        }
    }
}
