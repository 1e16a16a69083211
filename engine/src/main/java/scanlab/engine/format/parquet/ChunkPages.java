package scanlab.engine.format.parquet;

import static scanlab.engine.format.parquet.DamageException.check;

import java.io.IOException;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnMetaData;

/** The pages of one column's chunks: finds them, and on demand reads, checks and decompresses one. */
final class ChunkPages {
    /** A page may be this large even if its chunk claims to be smaller, since not every writer's totals are right. */
    private static final int ALWAYS_PLAUSIBLE = 4 << 20;

    private final OpenFile file;
    private final Scratch scratch;
    private final ChunkInput input;
    private final CRC32 checksum = new CRC32();
    private Codec codec = Codec.NONE;
    private long largestPage;
    private byte[] body = new byte[0];

    /** Holds a page between the file and the decompressor. The columns of a cursor share one. */
    static final class Scratch {
        private byte[] stored = new byte[0];
    }

    ChunkPages(OpenFile file, Scratch scratch) {
        this.file = file;
        this.scratch = scratch;
        input = new ChunkInput(file);
    }

    void start(ColumnMetaData chunk) {
        input.start(Footer.startOf(chunk), chunk.total_compressed_size);
        codec = Codec.of(chunk.codec).orElseThrow();
        largestPage = Math.max(chunk.total_uncompressed_size, ALWAYS_PLAUSIBLE);
    }

    Page next() {
        return Page.next(input);
    }

    /** The page's body, which is good until the next call. */
    PageBytes load(Page page) {
        int size = page.bytes();
        int storedSize = page.storedBytes();
        check(size <= largestPage, "a page claims to be larger than its chunk");
        if (codec == Codec.NONE || !page.isCompressed()) {
            check(size == storedSize, "a page does not have the size that its header gives");
            body = read(page, body);
        } else {
            long levels = (long) page.repetitionLevelBytes() + page.definitionLevelBytes();
            check(levels <= Math.min(size, storedSize), "a page's levels are larger than the page");
            scratch.stored = read(page, scratch.stored);
            body = file.withRoom(body, size);
            int plain = (int) levels;
            System.arraycopy(scratch.stored, 0, body, 0, plain);
            try {
                codec.decompress(scratch.stored, plain, storedSize - plain, body, plain, size - plain);
            } catch (IOException | RuntimeException e) {
                throw new DamageException("a page cannot be decompressed", e);
            }
        }
        return new PageBytes(body, 0, size);
    }

    private byte[] read(Page page, byte[] reused) {
        byte[] stored = file.withRoom(reused, page.storedBytes());
        input.read(page.position(), stored, page.storedBytes());
        page.checksum().ifPresent(expected -> {
            checksum.reset();
            checksum.update(stored, 0, page.storedBytes());
            check((int) checksum.getValue() == expected, "a page does not match its checksum");
        });
        return stored;
    }
}
