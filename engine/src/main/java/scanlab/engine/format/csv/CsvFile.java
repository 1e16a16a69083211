package scanlab.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/** A file as UTF-8 text, whatever its compression and encoding. Positions count bytes of that text. */
record CsvFile(Path path, boolean gzip, Charset charset) {
    static final String NOT_IN_ENCODING = "Name the file's encoding with --encoding, such as --encoding windows-1252.";

    private static final int BUFFER_BYTES = 1 << 16;

    /** The encoding is the one given, else that of a byte-order mark, else UTF-8. */
    static CsvFile of(Path path, @Nullable Charset encoding) {
        boolean gzip = path.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        CsvFile file = new CsvFile(path, gzip, encoding == null ? UTF_8 : encoding);
        try (InputStream in = file.openBytes()) {
            String mark = HexFormat.of().formatHex(in.readNBytes(4));
            if (mark.equals("fffe0000") || mark.equals("0000feff")) {
                return new CsvFile(path, gzip, Charset.forName("UTF-32"));
            }
            if (mark.startsWith("fffe") || mark.startsWith("feff")) {
                return new CsvFile(path, gzip, StandardCharsets.UTF_16);
            }
            return mark.startsWith("efbbbf") ? new CsvFile(path, gzip, UTF_8) : file;
        } catch (IOException e) {
            throw file.cannotRead(e);
        }
    }

    /** The text from one position up to another. */
    Reader openText(long from, long to) {
        TextBytes text = open();
        InputStream in = new InputStream() {
            private long position = from;

            @Override
            public int read(byte[] into, int offset, int length) {
                text.release(position);
                int count = text.read(position, into, offset, (int) Math.min(length, Math.max(0, to - position)));
                position += count;
                return count == 0 && length > 0 ? -1 : count;
            }

            @Override
            public int read() {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public void close() {
                text.close();
            }
        };
        return new InputStreamReader(in, UTF_8.newDecoder());
    }

    TextBytes open() {
        try {
            if (!charset.equals(UTF_8)) {
                return new StreamedBytes(this, new Utf8Transcoder(openBytes(), charset));
            }
            return gzip ? new StreamedBytes(this, openBytes()) : new FileBytes(this, FileChannel.open(path));
        } catch (IOException e) {
            throw cannotRead(e);
        }
    }

    ScanlabException errorAt(long position, String reason) {
        try (Lines lines = new Lines(this)) {
            return new ScanlabException(lines.place(position) + ": " + reason);
        }
    }

    ScanlabException cannotRead(IOException cause) {
        if (cause instanceof CharacterCodingException) {
            return new ScanlabException(path + " is not " + charset + " text. " + NOT_IN_ENCODING, cause);
        }
        if (cause instanceof ZipException || cause instanceof EOFException) {
            return new ScanlabException(
                    path + " is not a whole gzip file: it is cut short, damaged or misnamed.", cause);
        }
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.toString();
        return new ScanlabException("Cannot read " + path + ": " + reason, cause);
    }

    private InputStream openBytes() throws IOException {
        InputStream in = Files.newInputStream(path);
        try {
            return gzip ? new GZIPInputStream(in, BUFFER_BYTES) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }
}
