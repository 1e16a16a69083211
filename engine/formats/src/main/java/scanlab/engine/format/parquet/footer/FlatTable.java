package scanlab.engine.format.parquet.footer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A table in a FlatBuffer, the encoding of Arrow's schemas. Its fields are known by number, and a list of offsets before
 * it says where each one is. An offset that points outside the bytes throws {@link IndexOutOfBoundsException}.
 */
record FlatTable(ByteBuffer bytes, int start) {
    /** The table to which the offset at this position points. */
    static FlatTable from(ByteBuffer bytes, int position) {
        return new FlatTable(bytes, position + bytes.getInt(position));
    }

    /** A boolean, the tag of a union, or the low byte of an enum. */
    int smallNumber(int field, int ifAbsent) {
        int position = positionOf(field);
        return position == 0 ? ifAbsent : bytes.get(position);
    }

    Optional<FlatTable> table(int field) {
        int position = positionOf(field);
        return position == 0 ? Optional.empty() : Optional.of(from(bytes, position));
    }

    /** Empty if the field is absent. */
    String text(int field) {
        int vector = vectorOf(field);
        return vector == 0
                ? ""
                : UTF_8.decode(bytes.slice(vector + Integer.BYTES, bytes.getInt(vector)))
                        .toString();
    }

    List<FlatTable> tables(int field) {
        int vector = vectorOf(field);
        int count = vector == 0 ? 0 : bytes.getInt(vector);
        List<FlatTable> tables = new ArrayList<>();
        for (int index = 1; index <= count; index++) {
            tables.add(from(bytes, vector + index * Integer.BYTES));
        }
        return tables;
    }

    /** Overwrites a field's list of tables with some of the same tables, in any order. */
    void keepTables(int field, List<FlatTable> kept) {
        int position = vectorOf(field);
        bytes.putInt(position, kept.size());
        for (FlatTable table : kept) {
            position += Integer.BYTES;
            bytes.putInt(position, table.start - position);
        }
    }

    private int vectorOf(int field) {
        int position = positionOf(field);
        return position == 0 ? 0 : position + bytes.getInt(position);
    }

    /** 0 if the field is absent. The list of offsets begins with its own size and the table's. */
    private int positionOf(int field) {
        int offsets = start - bytes.getInt(start);
        int entry = (2 + field) * Character.BYTES;
        int offset = entry < bytes.getChar(offsets) ? bytes.getChar(offsets + entry) : 0;
        return offset == 0 ? 0 : start + offset;
    }
}
