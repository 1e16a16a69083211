package scanlab.engine.format.csv.scan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Walks a file by lines, as an editor counts them. Scans count none: a message that needs a line number reads the file
 * again, which costs nothing while all goes well.
 */
public final class Lines implements AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final CsvFile file;
    private final byte[] buffer = new byte[BUFFER_BYTES];

    /** The line at each position asked for. Ask in ascending order first, and all share one walk. */
    private final Map<Long, Long> known = new HashMap<>();

    private TextBytes text;
    private long bufferStart;
    private int filled;
    private int at;
    private long line = 1;

    public Lines(CsvFile file) {
        this.file = file;
        this.text = file.open();
    }

    /** Such as "orders.csv, line 7". */
    public String place(long position) {
        return file.path() + ", line " + known.computeIfAbsent(position, this::lineAt);
    }

    public long lineAt(long position) {
        if (position < position()) {
            rewind();
        }
        while (position() < position && peek() >= 0) {
            step();
        }
        return line;
    }

    /** Where the text goes on after this many lines. */
    public long startAfter(int lines) {
        while (line <= lines && peek() >= 0) {
            step();
        }
        return position();
    }

    /** Where the last {@code count} lines begin, not counting those that hold only spaces and separators. */
    public long startOfLast(int count, char separator) {
        Deque<Long> starts = new ArrayDeque<>();
        while (peek() >= 0) {
            long start = position();
            long thisLine = line;
            boolean isEmpty = true;
            while (line == thisLine && peek() >= 0) {
                int next = step();
                isEmpty &= next <= ' ' || next == separator;
            }
            if (!isEmpty && starts.add(start) && starts.size() > count) {
                starts.removeFirst();
            }
        }
        return starts.isEmpty() ? 0 : starts.getFirst();
    }

    private long position() {
        return bufferStart + at;
    }

    private int step() {
        int next = buffer[at++] & 0xFF;
        if (next == '\n' || (next == '\r' && peek() != '\n')) {
            line++;
        }
        return next;
    }

    private int peek() {
        if (at == filled) {
            bufferStart += filled;
            text.release(bufferStart);
            filled = text.read(bufferStart, buffer, 0, buffer.length);
            at = 0;
        }
        return at < filled ? buffer[at] & 0xFF : -1;
    }

    private void rewind() {
        if (bufferStart > 0) {
            text.close();
            text = file.open();
            bufferStart = 0;
            filled = 0;
        }
        at = 0;
        line = 1;
    }

    @Override
    public void close() {
        text.close();
    }
}
