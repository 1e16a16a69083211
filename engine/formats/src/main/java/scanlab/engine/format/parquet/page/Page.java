package scanlab.engine.format.parquet.page;

import java.util.OptionalInt;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageType;

/**
 * A page whose header has been read. The numbers here are the field ids of {@code PageHeader} and the structs inside
 * it, in the format's {@code parquet.thrift}.
 *
 * @param position where the body starts in the file
 */
public record Page(PageType type, ThriftStruct header, long position) {
    /** Reads a header and moves past the body. */
    static Page next(ChunkInput input) {
        ThriftStruct header = new ThriftStruct(input);
        PageType type = PageType.findByValue(header.number(1));
        DamageException.check(type != null, "a page is of no known kind");
        return new Page(type, header, input.skip(header.count(3)));
    }

    /** The body's size once decompressed. */
    int bytes() {
        return header.count(2);
    }

    int storedBytes() {
        return header.count(3);
    }

    OptionalInt checksum() {
        return header.has(4) ? OptionalInt.of(header.number(4)) : OptionalInt.empty();
    }

    /** How many rows the page has, nulls included; or how many entries, if it is a dictionary. */
    public int count() {
        return details().count(1);
    }

    public Encoding encoding() {
        int number = details().number(isVersion2() ? 4 : 2);
        Encoding encoding = Encoding.findByValue(number);
        DamageException.check(encoding != null, "a page's encoding is unknown, or newer than this reader");
        return encoding;
    }

    /** Whether the page says which rows are null in the usual way. Only files from before 2014 have another. */
    public boolean levelsAreRuns() {
        return isVersion2() || details().number(3) == Encoding.RLE.getValue();
    }

    /** A version 2 page keeps its levels in front of the compressed values, and their sizes in its header. */
    public boolean isVersion2() {
        return type == PageType.DATA_PAGE_V2;
    }

    int definitionLevelBytes() {
        return isVersion2() ? details().count(5) : 0;
    }

    public int repetitionLevelBytes() {
        return isVersion2() ? details().count(6) : 0;
    }

    public long levelBytes() {
        return (long) repetitionLevelBytes() + definitionLevelBytes();
    }

    boolean isCompressed() {
        return !isVersion2() || !details().has(7) || details().number(7) != 0;
    }

    private ThriftStruct details() {
        return header.struct(type == PageType.DICTIONARY_PAGE ? 7 : isVersion2() ? 8 : 5);
    }
}
