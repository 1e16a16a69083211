package scanlab.engine.format.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/**
 * The length and checksum of the bytes that are written to it. CRC-32C is enough, since the aim is to notice an edit
 * and not to resist a forger, and it is computed as fast as a file is read.
 */
public final class Fingerprint extends OutputStream {
    private static final int BUFFER_BYTES = 1 << 17;

    private final CRC32C checksum = new CRC32C();
    private long length;

    /** The {@link #text} of a file's bytes. */
    public static String of(Path file) throws IOException {
        Fingerprint fingerprint = new Fingerprint();
        byte[] buffer = new byte[BUFFER_BYTES];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                fingerprint.write(buffer, 0, count);
            }
        }
        return fingerprint.text();
    }

    @Override
    public void write(int next) {
        checksum.update(next);
        length++;
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        checksum.update(bytes, from, count);
        length += count;
    }

    /** Such as {@code 9:e3069283}. */
    public String text() {
        return length + ":" + HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
