package scanlab.engine.format.csv.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.csv.CsvLayout;

/** Knows the header where it comes again among the rows. Most rows are ruled out by one comparison of their first bytes. */
final class RepeatedHeader {
    private static final byte START_OF_BYTE_ORDER_MARK = (byte) 0xEF;

    /** Leaves out the bit in which a capital differs from its small letter. */
    private static final long ANY_CASE = ~0x2020202020202020L;

    private final List<String> names;
    private final int[] lengths;
    private final BitSet nameLengths = new BitSet();
    private final FieldRange field;
    private final long firstBytes;
    private final long mask;

    RepeatedHeader(CsvLayout layout) {
        names = layout.skipsHeaders() ? layout.headerNames() : List.of();
        lengths = names.stream().mapToInt(name -> name.getBytes(UTF_8).length).toArray();
        Arrays.stream(lengths).forEach(nameLengths::set);
        field = new FieldRange(layout.quoting());
        byte[] first = names.isEmpty() ? new byte[0] : names.get(0).getBytes(UTF_8);
        mask = ANY_CASE & (first.length >= Long.BYTES ? -1 : ~(-1L << (Byte.SIZE * first.length)));
        // With no name to look for, the mask lets no bit through, and so nothing equals this.
        firstBytes = first.length == 0 ? 1 : TextValues.wordAt(Arrays.copyOf(first, Long.BYTES), 0) & mask;
    }

    /** Whether these eight bytes start with the first column's name. */
    boolean mayStartWith(long word) {
        return (word & mask) == firstBytes;
    }

    /** Whether a row has all the names, in whatever order. Most rows are ruled out by the length of a field. */
    boolean hasAllNames(byte[] bytes, int[] bounds, int first, int fields) {
        if (names.size() < 2 || fields < names.size()) {
            return false;
        }
        for (int column = 0; column < names.size(); column++) {
            field.of(bytes, bounds, first + column);
            if (!nameLengths.get(field.to() - field.from())) {
                return false;
            }
        }
        return IntStream.range(first, first + names.size())
                .mapToObj(index -> field.of(bytes, bounds, index).text())
                .toList()
                .containsAll(names);
    }

    /** @param lead the row's first field */
    boolean isAt(FieldRange lead, byte[] bytes, int[] bounds, int first, int fields) {
        boolean mayBe = lead.isEmpty()
                || mayStartWith(TextValues.wordAt(bytes, lead.from()))
                || bytes[lead.from()] == START_OF_BYTE_ORDER_MARK;
        if (!mayBe || names.isEmpty() || fields < names.size()) {
            return false;
        }
        for (int column = 1; column < lengths.length; column++) {
            field.of(bytes, bounds, first + column);
            if (field.to() - field.from() != lengths[column] || !field.text().equalsIgnoreCase(names.get(column))) {
                return false;
            }
        }
        String text = lead.text();
        return names.get(0)
                .equalsIgnoreCase(text.startsWith("\uFEFF") ? text.substring(1).replace("\"", "") : text);
    }
}
