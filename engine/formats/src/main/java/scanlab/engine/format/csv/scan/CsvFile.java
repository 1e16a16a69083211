package scanlab.engine.format.csv.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.TextFiles;

/** A file as UTF-8 text, whatever its compression and encoding. Positions count bytes of that text. */
public record CsvFile(Path path, Charset charset) {
    public static CsvFile of(Path path, @Nullable Charset encoding) {
        return new CsvFile(path, TextFiles.encodingOf(path, encoding));
    }

    /** The text from one position up to another. */
    public Reader openText(long from, long to) {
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

    public TextBytes open() {
        try {
            if (!charset.equals(UTF_8)) {
                return new StreamedBytes(this, new Utf8Transcoder(TextFiles.open(path), charset));
            }
            return TextFiles.isCompressed(path)
                    ? new StreamedBytes(this, TextFiles.open(path))
                    : new FileBytes(this, FileChannel.open(path));
        } catch (IOException e) {
            throw cannotRead(e);
        }
    }

    public ScanlabException errorAt(long position, String reason) {
        try (Lines lines = new Lines(this)) {
            return new ScanlabException(lines.place(position) + ": " + reason);
        }
    }

    public ScanlabException errorIn(Block block, Malformed fault) {
        ScanlabException error = errorAt(block.offset() + fault.position, fault.reason);
        return block.hasQuoteInLineFrom(fault.position) ? new QuoteFault(String.valueOf(error.getMessage())) : error;
    }

    ScanlabException cannotRead(IOException cause) {
        return TextFiles.cannotRead(path, charset, cause);
    }
}
