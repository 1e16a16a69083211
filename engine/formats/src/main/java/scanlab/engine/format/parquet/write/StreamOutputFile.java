package scanlab.engine.format.parquet.write;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;

/** Lets parquet-java write to any stream, which stays open: it only ever appends, and asks how far it has come. */
final class StreamOutputFile extends PositionOutputStream implements OutputFile {
    private final OutputStream file;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private OutputStream out;
    private long position;

    StreamOutputFile(OutputStream out) {
        file = new BufferedOutputStream(out, 1 << 16);
        this.out = file;
    }

    /** Keeps all further bytes, the last of which are the footer, for {@link #endWith}. */
    void holdBack() {
        out = held;
    }

    /** Writes what was held back, with a change to the footer. That is followed only by its length and the letters PAR1. */
    void endWith(UnaryOperator<byte[]> change) throws IOException {
        ByteBuffer end = ByteBuffer.wrap(held.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        int footerEnd = end.limit() - 2 * Integer.BYTES;
        int footerStart = footerEnd - end.getInt(footerEnd);
        byte[] footer = change.apply(Arrays.copyOfRange(end.array(), footerStart, footerEnd));
        file.write(end.array(), 0, footerStart);
        file.write(footer);
        file.write(end.putInt(footerEnd, footer.length).array(), footerEnd, 2 * Integer.BYTES);
        file.flush();
    }

    @Override
    public PositionOutputStream create(long blockSizeHint) {
        return this;
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSizeHint) {
        return this;
    }

    @Override
    public boolean supportsBlockSize() {
        return false;
    }

    @Override
    public long defaultBlockSize() {
        return 0;
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public void write(int next) throws IOException {
        out.write(next);
        position++;
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        out.write(bytes, from, length);
        position += length;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
