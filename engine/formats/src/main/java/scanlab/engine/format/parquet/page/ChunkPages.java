package scanlab.engine.format.parquet.page;

import static scanlab.engine.format.parquet.page.DamageException.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.parquet.format.ColumnMetaData;
import scanlab.engine.format.parquet.decode.WindowedDecoder;
import scanlab.engine.format.parquet.footer.Footer;

/** The pages of one column's chunks: finds them, and on demand reads, checks and decompresses one. */
public final class ChunkPages {
    /** A page may be this large even if its chunk claims to be smaller, since not every writer's totals are right. */
    private static final int ALWAYS_PLAUSIBLE = 4 << 20;

    private final OpenFile file;
    private final Scratch scratch;
    private final long largestWholePage;
    private final ChunkInput input;
    private final CRC32 checksum = new CRC32();
    private Decompressor codec = Decompressor.UNCOMPRESSED;
    private long largestPlausible;
    private byte[] body = new byte[0];

    /** Holds a page between the file and the decompressor. The columns of a cursor share one. */
    public static final class Scratch {
        private byte[] stored = new byte[0];
    }

    public ChunkPages(OpenFile file, Scratch scratch, long largestWholePage) {
        this.file = file;
        this.scratch = scratch;
        this.largestWholePage = largestWholePage;
        input = new ChunkInput(file);
    }

    public void start(ColumnMetaData chunk) {
        input.start(Footer.startOf(chunk), chunk.total_compressed_size);
        codec = Decompressor.of(chunk.codec).orElseThrow().loaded();
        largestPlausible = Math.max(chunk.total_uncompressed_size, ALWAYS_PLAUSIBLE);
    }

    public Page next() {
        return Page.next(input);
    }

    /** The page's body, which is good until the next call. */
    public PageBytes load(Page page) {
        int size = page.bytes();
        int storedSize = page.storedBytes();
        checkSizes(page);
        if (!isCompressed(page)) {
            body = read(page, body);
        } else {
            scratch.stored = read(page, scratch.stored);
            body = file.withRoom(body, size);
            int plain = (int) page.levelBytes();
            System.arraycopy(scratch.stored, 0, body, 0, plain);
            try {
                codec.decompress(scratch.stored, plain, storedSize - plain, body, plain, size - plain);
            } catch (IOException | RuntimeException e) {
                throw new DamageException("a page cannot be decompressed", e);
            }
        }
        return new PageBytes(body, 0, size);
    }

    /** Whether to {@link #stream} the page rather than {@link #load} it. LZ4 has no library that would. */
    public boolean shouldStream(Page page) {
        return page.bytes() > largestWholePage
                && codec != Decompressor.LZ4_RAW
                && WindowedDecoder.handles(page.encoding());
    }

    /** The same bytes as {@link #load} gives, a stretch at a time. */
    public SlidingBytes stream(Page page) {
        checkSizes(page);
        long plain = isCompressed(page) ? page.levelBytes() : page.storedBytes();
        long compressed = page.storedBytes() - plain;
        InputStream bytes = file.stream(page.position(), plain);
        try {
            if (page.checksum().isPresent()) {
                // A pass of its own, because no value may be handed out before the page is known to be sound.
                checksum.reset();
                new CheckedInputStream(file.stream(page.position(), page.storedBytes()), checksum)
                        .transferTo(OutputStream.nullOutputStream());
                checkChecksum(page);
            }
            if (compressed > 0) {
                InputStream rest = file.stream(page.position() + plain, compressed);
                bytes = new SequenceInputStream(bytes, decompressing(rest, compressed));
            }
        } catch (IOException e) {
            throw new DamageException("a page cannot be decompressed", e);
        }
        return new SlidingBytes(bytes, page.bytes(), file);
    }

    private InputStream decompressing(InputStream stored, long length) throws IOException {
        return codec == Decompressor.SNAPPY
                ? new SnappyStream(new SlidingBytes(stored, length, file), file)
                : codec.stream(stored);
    }

    private boolean isCompressed(Page page) {
        return codec != Decompressor.UNCOMPRESSED && page.isCompressed();
    }

    private void checkSizes(Page page) {
        check(page.bytes() <= largestPlausible, "a page claims to be larger than its chunk");
        check(page.levelBytes() <= Math.min(page.bytes(), page.storedBytes()), "a page is smaller than its levels");
        check(isCompressed(page) || page.bytes() == page.storedBytes(), "a page's two sizes disagree");
    }

    private void checkChecksum(Page page) {
        check((int) checksum.getValue() == page.checksum().orElseThrow(), "a page does not match its checksum");
    }

    private byte[] read(Page page, byte[] reused) {
        byte[] stored = file.withRoom(reused, page.storedBytes());
        input.read(page.position(), stored, page.storedBytes());
        if (page.checksum().isPresent()) {
            checksum.reset();
            checksum.update(stored, 0, page.storedBytes());
            checkChecksum(page);
        }
        return stored;
    }
}
