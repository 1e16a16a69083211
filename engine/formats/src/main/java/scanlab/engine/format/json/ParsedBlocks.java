package scanlab.engine.format.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;

/** Rows that only parsers going from the start can find. Workers take turns to parse a block, and decode theirs at the same time. */
abstract class ParsedBlocks implements Blocks {
    final JsonFile file;

    /** The first tells where a fault is. */
    final List<JsonParser> parsers = new ArrayList<>();

    private final ScanCounters counters;
    private int blocks;
    private long bytesRead;
    private boolean ended;

    ParsedBlocks(JsonFile file, ScanCounters counters) {
        this.file = file;
        this.counters = counters;
    }

    /** Adds the next row, if there is one. */
    abstract boolean addRow(RowBlock block) throws IOException;

    @Override
    public synchronized int next(RowBlock block) {
        if (ended) {
            return ScanCursor.END;
        }
        // If parsing fails, no other worker may go on from the middle of a row.
        ended = true;
        block.clear();
        try {
            while (!block.isFull() && addRow(block)) {
                // The test has added it.
            }
        } catch (IOException e) {
            throw file.explain(e, JsonFile.position(parsers.get(0).currentLocation(), 0));
        }
        long reached = parsers.stream()
                .map(JsonParser::currentLocation)
                .mapToLong(here -> Math.max(here.getByteOffset(), here.getCharOffset()))
                .sum();
        counters.addBytesRead(Math.max(0, reached - bytesRead));
        bytesRead = Math.max(bytesRead, reached);
        ended = !block.isFull();
        return blocks++;
    }

    @Override
    public synchronized boolean hasEnded() {
        return ended;
    }

    @Override
    public void close() {
        try {
            for (JsonParser parser : parsers) {
                parser.close();
            }
        } catch (IOException e) {
            throw file.explain(e, 0);
        }
    }
}
