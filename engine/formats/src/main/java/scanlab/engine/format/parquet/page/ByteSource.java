package scanlab.engine.format.parquet.page;

/** Bytes read one after another, and the integers of varying length that page headers and encodings share. */
interface ByteSource {
    /** The next byte, from 0 to 255. Throws a {@link DamageException} at the end. */
    int readByte();

    /** Seven bits a byte, lowest first. A byte's top bit says that another follows. */
    default long readVarint() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = readByte();
            value |= (long) (next & 0x7f) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new DamageException("a number never ends");
    }

    /** A signed varint: 0, -1, 1, -2... are written as 0, 1, 2, 3... */
    default long readZigzag() {
        long folded = readVarint();
        return (folded >>> 1) ^ -(folded & 1);
    }
}
