package scanlab.engine.format.parquet.page;

import scanlab.engine.column.TextValues;

/** What is left to read of a decompressed page. The array goes on for {@link TextValues#PADDING} bytes past its end. */
public final class PageBytes implements ByteSource {
    public static final PageBytes EMPTY = new PageBytes(new byte[TextValues.PADDING], 0, 0);

    private final byte[] array;
    private final int end;
    private int position;

    public PageBytes(byte[] array, int start, int end) {
        this.array = array;
        this.position = start;
        this.end = end;
    }

    public byte[] array() {
        return array;
    }

    public int position() {
        return position;
    }

    public int remaining() {
        return end - position;
    }

    /** Goes back to a {@link #position} of before. */
    public void rewind(int earlier) {
        position = earlier;
    }

    public void require(long bytes) {
        DamageException.check(bytes >= 0 && bytes <= remaining(), "a page ends before its values do");
    }

    /** Moves past some bytes and returns where they start. */
    public int take(long bytes) {
        require(bytes);
        int start = position;
        position += (int) bytes;
        return start;
    }

    /** Moves past some bytes and returns them. */
    public PageBytes slice(long bytes) {
        int start = take(bytes);
        return new PageBytes(array, start, position);
    }

    /** The same bytes, to be read apart from these. */
    public PageBytes copy() {
        return new PageBytes(array, position, end);
    }

    public int readInt() {
        return Bits.intAt(array, take(Integer.BYTES));
    }

    @Override
    public int readByte() {
        return array[take(1)] & 0xff;
    }
}
