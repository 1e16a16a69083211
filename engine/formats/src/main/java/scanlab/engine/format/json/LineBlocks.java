package scanlab.engine.format.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;

/** JSON Lines. Workers take turns to read a block of whole rows, and parse their blocks at the same time. */
final class LineBlocks implements Blocks {
    static final int BLOCK_BYTES = 1 << 18;

    private record Morsel(int number, ByteBuffer bytes, long linesBefore) {}

    private final JsonFile file;
    private final int blockBytes;
    private final ScanCounters counters;
    private final InputStream in;
    private final Queue<byte[]> spareArrays = new ConcurrentLinkedQueue<>();

    /** What was read past the last cut. */
    private byte[] carried = new byte[0];

    private int morsels;
    private long lines;
    private boolean ended;

    LineBlocks(JsonFile file, int blockBytes, ScanCounters counters) throws IOException {
        this.file = file;
        this.blockBytes = blockBytes;
        this.counters = counters;
        in = file.open();
    }

    /**
     * Where the last row that starts a line begins, or 0. A string cannot hold a line break, and inside a value a comma
     * would part two objects. So a closing brace, a line break and an opening brace always stand between two rows.
     */
    static int lastCut(byte[] bytes, int length) {
        for (int open = length - 1; open > 0; open--) {
            if (bytes[open] == '{') {
                int before = open - 1;
                int cut = 0;
                for (; before > 0 && (bytes[before] & 0xFF) <= ' '; before--) {
                    cut = cut == 0 && (bytes[before] == '\n' || bytes[before] == '\r') ? before + 1 : cut;
                }
                if (cut > 0 && bytes[before] == '}') {
                    return cut;
                }
            }
        }
        return 0;
    }

    @Override
    public int next(RowBlock block) {
        Morsel morsel = claim();
        if (morsel == null) {
            return ScanCursor.END;
        }
        block.clear();
        try (JsonParser parser =
                JsonFile.parserOver(morsel.bytes().array(), morsel.bytes().limit())) {
            parse(parser, block, morsel.linesBefore());
        } catch (IOException e) {
            throw file.explain(e, 0);
        }
        spareArrays.add(morsel.bytes().array());
        return morsel.number();
    }

    private void parse(JsonParser parser, RowBlock block, long linesBefore) {
        try {
            while (parser.nextToken() != null) {
                block.addRow(parser, JsonFile.position(parser.currentTokenLocation(), linesBefore), 0);
            }
        } catch (IOException e) {
            throw file.explain(e, JsonFile.position(parser.currentLocation(), linesBefore));
        }
    }

    private synchronized @Nullable Morsel claim() {
        if (ended) {
            return null;
        }
        // If this read fails, no other worker may go on from the middle of a row.
        ended = true;
        byte[] bytes = Objects.requireNonNullElse(spareArrays.poll(), new byte[0]);
        int length = carried.length;
        int cut = 0;
        boolean more = true;
        while (cut == 0 && more) {
            if (length >= CsvLayout.MAX_ROW_BYTES) {
                throw file.errorAt((lines + 1) << Integer.SIZE, "this row passes the limit of 32 MiB, or never ends.");
            }
            int wanted = Math.min(Math.max(blockBytes, 2 * length), CsvLayout.MAX_ROW_BYTES);
            bytes = bytes.length < wanted ? Arrays.copyOf(bytes, wanted) : bytes;
            System.arraycopy(carried, 0, bytes, 0, carried.length);
            length += read(bytes, length, wanted - length);
            more = length == wanted;
            cut = more ? lastCut(bytes, length) : length;
        }
        carried = Arrays.copyOfRange(bytes, cut, length);
        Morsel morsel = new Morsel(morsels++, ByteBuffer.wrap(bytes, 0, cut), lines);
        lines += countLines(bytes, cut);
        ended = !more;
        return morsel;
    }

    private int read(byte[] into, int offset, int length) {
        try {
            int count = in.readNBytes(into, offset, length);
            counters.addBytesRead(count);
            return count;
        } catch (IOException e) {
            throw file.explain(e, 0);
        }
    }

    private static int countLines(byte[] bytes, int length) {
        int count = 0;
        for (int i = 0; i < length; i++) {
            if ((bytes[i] & 0xFF) <= '\r') {
                boolean loneReturn = bytes[i] == '\r' && (i + 1 == length || bytes[i + 1] != '\n');
                count += bytes[i] == '\n' || loneReturn ? 1 : 0;
            }
        }
        return count;
    }

    @Override
    public synchronized boolean hasEnded() {
        return ended;
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw file.explain(e, 0);
        }
    }
}
