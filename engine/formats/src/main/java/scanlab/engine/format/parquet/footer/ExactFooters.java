package scanlab.engine.format.parquet.footer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.apache.parquet.format.FileMetaData;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.transport.TIOStreamTransport;
import shaded.parquet.org.apache.thrift.transport.TTransport;

/**
 * Decodes and encodes footers with one character for each byte of their text. Some writers put bytes that are not UTF-8
 * into the key-value metadata, and a copy has to keep them.
 */
public final class ExactFooters {
    private ExactFooters() {}

    public static FileMetaData decode(byte[] footer) {
        try {
            FileMetaData metadata = new FileMetaData();
            metadata.read(new Protocol(new TIOStreamTransport(new ByteArrayInputStream(footer))));
            return metadata;
        } catch (TException e) {
            throw new IllegalStateException("The footer was decoded before", e);
        }
    }

    public static byte[] encode(FileMetaData metadata) {
        try {
            ByteArrayOutputStream footer = new ByteArrayOutputStream();
            metadata.write(new Protocol(new TIOStreamTransport(footer)));
            return footer.toByteArray();
        } catch (TException e) {
            throw new IllegalStateException("A footer lacks a part that it had", e);
        }
    }

    private static final class Protocol extends TCompactProtocol {
        Protocol(TTransport transport) {
            super(transport);
        }

        @Override
        public String readString() throws TException {
            return StandardCharsets.ISO_8859_1.decode(readBinary()).toString();
        }

        @Override
        public void writeString(String text) throws TException {
            writeBinary(ByteBuffer.wrap(text.getBytes(StandardCharsets.ISO_8859_1)));
        }
    }
}
