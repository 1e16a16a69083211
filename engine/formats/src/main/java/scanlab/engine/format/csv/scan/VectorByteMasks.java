package scanlab.engine.format.csv.scan;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;
import scanlab.engine.column.TextValues;

/**
 * {@link ByteMasks} with the Vector API, 16 bytes at a time: the width that every Arm and x86 processor has. Once
 * compiled it takes half the time of its scalar version. It avoids {@code VectorMask.toLong}, which JDK 17 does not compile
 * to vector code, and calls no helper with a vector, which would be boxed unless the helper were inlined.
 */
final class VectorByteMasks extends ByteMasks {
    private static final VectorSpecies<Byte> SPECIES = ByteVector.SPECIES_128;

    /** For each byte of a chunk, the bit that stands for its word. */
    private static final byte[] WORD_BITS = new byte[CHUNK];

    static {
        for (int at = 0; at < CHUNK; at++) {
            WORD_BITS[at] = (byte) (1 << (at / Long.BYTES));
        }
    }

    /** Each mask in two halves, of the even and the odd words. Taking lanes out of a vector would double the time. */
    private byte[] halves = new byte[CHUNK];

    @Override
    boolean fill(byte[] bytes, int from, int chunks, byte separator) {
        if (halves.length < chunks * CHUNK) {
            halves = new byte[delimiters.length * CHUNK];
        }
        compare(bytes, from, chunks * CHUNK, separator, halves);
        for (int chunk = 0; chunk < chunks; chunk++) {
            long breaks = join(chunk * CHUNK);
            lineBreaks[chunk] = breaks;
            delimiters[chunk] = breaks | join(chunk * CHUNK + 16);
            quotes[chunk] = join(chunk * CHUNK + 32);
        }
        return (join(48) & HIGH_BITS) == 0;
    }

    private static void compare(byte[] bytes, int from, int length, byte separator, byte[] halves) {
        ByteVector none = ByteVector.zero(SPECIES);
        ByteVector bitsA = ByteVector.fromArray(SPECIES, WORD_BITS, 0);
        ByteVector bitsB = ByteVector.fromArray(SPECIES, WORD_BITS, 16);
        ByteVector bitsC = ByteVector.fromArray(SPECIES, WORD_BITS, 32);
        ByteVector bitsD = ByteVector.fromArray(SPECIES, WORD_BITS, 48);
        ByteVector between = ByteVector.broadcast(SPECIES, separator);
        ByteVector lf = ByteVector.broadcast(SPECIES, (byte) '\n');
        ByteVector cr = ByteVector.broadcast(SPECIES, (byte) '\r');
        ByteVector quote = ByteVector.broadcast(SPECIES, (byte) '"');
        ByteVector anyByte = none;
        for (int at = 0; at < length; at += CHUNK) {
            ByteVector a = ByteVector.fromArray(SPECIES, bytes, from + at);
            ByteVector b = ByteVector.fromArray(SPECIES, bytes, from + at + 16);
            ByteVector c = ByteVector.fromArray(SPECIES, bytes, from + at + 32);
            ByteVector d = ByteVector.fromArray(SPECIES, bytes, from + at + 48);
            none.blend(bitsA, a.eq(lf))
                    .blend(bitsA, a.eq(cr))
                    .or(none.blend(bitsB, b.eq(lf)).blend(bitsB, b.eq(cr)))
                    .or(none.blend(bitsC, c.eq(lf)).blend(bitsC, c.eq(cr)))
                    .or(none.blend(bitsD, d.eq(lf)).blend(bitsD, d.eq(cr)))
                    .intoArray(halves, at);
            none.blend(bitsA, a.eq(between))
                    .or(none.blend(bitsB, b.eq(between)))
                    .or(none.blend(bitsC, c.eq(between)))
                    .or(none.blend(bitsD, d.eq(between)))
                    .intoArray(halves, at + 16);
            none.blend(bitsA, a.eq(quote))
                    .or(none.blend(bitsB, b.eq(quote)))
                    .or(none.blend(bitsC, c.eq(quote)))
                    .or(none.blend(bitsD, d.eq(quote)))
                    .intoArray(halves, at + 32);
            anyByte = anyByte.or(a.or(b).or(c.or(d)));
        }
        anyByte.intoArray(halves, 48);
    }

    private long join(int at) {
        return TextValues.wordAt(halves, at) | TextValues.wordAt(halves, at + Long.BYTES);
    }
}
