package scanlab.engine.format.csv.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** Text in another encoding, as UTF-8 bytes. */
final class Utf8Transcoder extends InputStream {
    private final Reader reader;
    private final char[] chars = new char[8192];
    private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    private final Writer writer = new OutputStreamWriter(encoded, UTF_8);
    private ByteBuffer ready = ByteBuffer.allocate(0);

    Utf8Transcoder(InputStream in, Charset charset) {
        reader = new InputStreamReader(in, charset.newDecoder());
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, ready.remaining());
        ready.get(into, offset, count);
        return count;
    }

    @Override
    public int read() throws IOException {
        return fill() ? ready.get() & 0xFF : -1;
    }

    private boolean fill() throws IOException {
        while (!ready.hasRemaining()) {
            int count = reader.read(chars);
            if (count < 0) {
                return false;
            }
            writer.write(chars, 0, count);
            writer.flush();
            ready = ByteBuffer.wrap(encoded.toByteArray());
            encoded.reset();
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
