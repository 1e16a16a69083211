package scanlab.engine.format;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import scanlab.engine.error.UnsupportedException;

/** Opens compressed files. It is a class of its own so that a plain file does not wait for these libraries to load. */
final class Unpacker {
    private static final int BUFFER_BYTES = 1 << 16;

    private Unpacker() {}

    static InputStream open(Path path, Packing packing) throws IOException {
        String entry = packing == Packing.ZIP ? onlyEntry(path) : "";
        InputStream in = new BufferedInputStream(Files.newInputStream(path), BUFFER_BYTES);
        try {
            return switch (packing) {
                case ZIP -> openEntry(in, entry);
                case ZSTD -> new ZstdInputStreamNoFinalizer(withLastByteApart(in, Files.size(path)));
                // The JDK's reader takes a damaged second member for the end of the file.
                default ->
                    GzipCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .get();
            };
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** zstd-jni misses that a frame is cut short if it came in one read with the end of the frame before it. */
    private static InputStream withLastByteApart(InputStream in, long size) throws IOException {
        InputStream allButLast = BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(size - 1)
                .setPropagateClose(false)
                .get();
        return new SequenceInputStream(allButLast, in);
    }

    /** A stream checks the entry's checksum, which {@link ZipFile} does not. */
    private static InputStream openEntry(InputStream in, String name) throws IOException {
        ZipInputStream zip = new ZipInputStream(in, StandardCharsets.ISO_8859_1);
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            if (entry.getName().equals(name)) {
                return zip;
            }
        }
        throw new ZipException("No entry " + name);
    }

    /** Leaves out folders, and the hidden files that macOS adds. */
    static String onlyEntry(Path path) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1)) {
            List<String> names = zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> !name.endsWith("/") && !name.matches("(?s)(.*/)?(\\._[^/]*|\\.DS_Store)"))
                    .toList();
            if (names.size() != 1) {
                throw new UnsupportedException(path + " holds " + names.size()
                        + " files. Unpack it first; a zip of one file is read as it is.");
            }
            return names.get(0);
        }
    }
}
