package scanlab.course.notebooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds what a cell prints and shows, in order, until it is taken. The cell's own thread may be interrupted or stopped
 * at any moment, so it must never be the one that writes to Jupyter's socket.
 */
final class Outbox extends OutputStream {
    /** An endless loop that prints would otherwise fill the heap, and then the browser. */
    private static final int MOST_BYTES_A_CELL = 1_000_000;

    private final List<Output> waiting = new ArrayList<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private int room = MOST_BYTES_A_CELL;

    @Override
    public synchronized void write(int oneByte) {
        if (room > 0) {
            printed.write(oneByte);
            if (--room == 0) {
                add(new Output.Printed("\n[The rest of what this cell prints is left out.]\n"));
            }
        }
    }

    synchronized void add(Output output) {
        releasePrinted(true);
        waiting.add(output);
    }

    /** While the cell still runs, a line that it has not finished stays behind. */
    synchronized List<Output> take(boolean cellHasEnded) {
        releasePrinted(cellHasEnded);
        if (cellHasEnded) {
            room = MOST_BYTES_A_CELL;
        }
        List<Output> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }

    private void releasePrinted(boolean all) {
        byte[] bytes = printed.toByteArray();
        int end = bytes.length;
        while (!all && end > 0 && bytes[end - 1] != '\n') {
            end--;
        }
        if (end > 0) {
            waiting.add(new Output.Printed(new String(bytes, 0, end, UTF_8)));
            printed.reset();
            printed.write(bytes, end, bytes.length - end);
        }
    }
}
