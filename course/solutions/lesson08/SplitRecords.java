package lesson08;

import java.util.ArrayList;
import java.util.List;

/** Whether a byte is inside quotes depends on all the bytes before it, so none can be skipped. */
public class SplitRecords {
    public static List<Integer> pieceEnds(byte[] csv, int pieceBytes) {
        List<Integer> ends = new ArrayList<>();
        int start = 0;
        boolean inQuotes = false;
        for (int at = 0; at < csv.length; at++) {
            int end = at + 1;
            if (csv[at] == '"') {
                // A doubled quote flips this twice, so it needs no case of its own.
                inQuotes = !inQuotes;
            } else if (csv[at] == '\n' && !inQuotes && end - start >= pieceBytes) {
                ends.add(end);
                start = end;
            }
        }
        if (start < csv.length) {
            ends.add(csv.length);
        }
        return ends;
    }
}
