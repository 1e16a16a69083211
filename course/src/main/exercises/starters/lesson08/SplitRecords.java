package lesson08;

import java.util.ArrayList;
import java.util.List;

/*
 * Split on record ends
 *
 * To share a CSV file among threads, it is cut into pieces of about the same size. A cut in the middle of a record
 * would make two broken ones, so a piece must end where a record ends.
 *
 * Return where each piece ends: the position just after its last byte. The first piece starts at 0, and each other
 * where the one before it ended. A piece ends with the first record that makes it at least pieceBytes long. The last
 * piece may be shorter, and ends where the file does. No piece is empty.
 *
 *     ab,1\ncd,2\nef,3\n    with pieceBytes 7    gives [10, 15]
 *
 * A record ends with a line feed, '\n', unless that stands between double quotes: then it is part of a field. A quote
 * inside a quoted field is written twice. The last record may lack its line feed. The text is UTF-8, in which a letter
 * can take several bytes, but none of those bytes ever looks like a quote or a line feed.
 *
 * Run: scanlab exercise check split-records
 */
public class SplitRecords {
    public static List<Integer> pieceEnds(byte[] csv, int pieceBytes) {
        List<Integer> ends = new ArrayList<>();
        for (int end = pieceBytes; end < csv.length; end += pieceBytes) {
            ends.add(end);
        }
        ends.add(csv.length);
        return ends;
    }
}
