package scanlab.engine.format.parquet.page;

import org.jspecify.annotations.Nullable;

/**
 * The small numbers of one struct in Thrift's compact form, by field id, which is all that a page header needs. There
 * is a header for every few thousand values, so this spares them the objects that parquet-java's parser would make.
 */
final class ThriftStruct {
    private static final int STOP = 0;
    private static final int TRUE = 1;
    private static final int FALSE = 2;
    private static final int BYTE = 3;
    private static final int I16 = 4;
    private static final int I32 = 5;
    private static final int I64 = 6;
    private static final int DOUBLE = 7;
    private static final int BINARY = 8;
    private static final int STRUCT = 12;

    private static final int KEPT_IDS = 9;
    private static final int DEEPEST = 8;

    private final int[] numbers = new int[KEPT_IDS];
    private final @Nullable ThriftStruct[] structs = new ThriftStruct[KEPT_IDS];
    private int present;

    ThriftStruct(ChunkInput input) {
        this(input, 0);
    }

    private ThriftStruct(ChunkInput input, int depth) {
        DamageException.check(depth < DEEPEST, "a page header cannot be decoded");
        long id = 0;
        // A field starts with a byte that holds its type, and how far its id is from the one before.
        for (int head = input.readByte(); head != STOP; head = input.readByte()) {
            id = head >> 4 == 0 ? input.readZigzag() : id + (head >> 4);
            // Ids start at 1, so slot 0 takes the fields that nobody asks for.
            int slot = id > 0 && id < KEPT_IDS ? (int) id : 0;
            present |= 1 << slot;
            switch (head & 0xf) {
                case TRUE -> numbers[slot] = 1;
                case FALSE -> numbers[slot] = 0;
                case BYTE -> numbers[slot] = input.readByte();
                case I16, I32, I64 -> numbers[slot] = (int) input.readZigzag();
                case DOUBLE -> input.skip(Double.BYTES);
                case BINARY -> input.skip(input.readVarint());
                case STRUCT -> structs[slot] = new ThriftStruct(input, depth + 1);
                default -> throw new DamageException("a page header cannot be decoded");
            }
        }
    }

    boolean has(int id) {
        return (present >> id & 1) != 0;
    }

    int number(int id) {
        DamageException.check(has(id), "a page header lacks a field");
        return numbers[id];
    }

    /** A number that cannot be negative. */
    int count(int id) {
        DamageException.check(number(id) >= 0, "a page header has a negative size");
        return numbers[id];
    }

    ThriftStruct struct(int id) {
        ThriftStruct struct = structs[id];
        if (struct == null) {
            throw new DamageException("a page header lacks a field");
        }
        return struct;
    }
}
