package scanlab.engine.format.csv;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/** {@link ByteMasks} with the Vector API, 16 bytes at a time: the width that every Arm and x86 processor has. */
final class VectorByteMasks extends ByteMasks {
    private static final VectorSpecies<Byte> SPECIES = ByteVector.SPECIES_128;

    /** For each byte of a chunk, the bit that stands for its word. */
    private static final byte[] WORD_BITS = new byte[CHUNK];

    static {
        for (int at = 0; at < CHUNK; at++) {
            WORD_BITS[at] = (byte) (1 << (at / Long.BYTES));
        }
    }

    @Override
    boolean fill(byte[] bytes, int from, int chunks, byte separator) {
        ByteVector zero = ByteVector.zero(SPECIES);
        ByteVector bits0 = ByteVector.fromArray(SPECIES, WORD_BITS, 0);
        ByteVector bits1 = ByteVector.fromArray(SPECIES, WORD_BITS, 16);
        ByteVector bits2 = ByteVector.fromArray(SPECIES, WORD_BITS, 32);
        ByteVector bits3 = ByteVector.fromArray(SPECIES, WORD_BITS, 48);
        ByteVector sep = ByteVector.broadcast(SPECIES, separator);
        ByteVector lf = ByteVector.broadcast(SPECIES, (byte) '\n');
        ByteVector cr = ByteVector.broadcast(SPECIES, (byte) '\r');
        ByteVector quote = ByteVector.broadcast(SPECIES, (byte) '"');
        long anyByte = 0;
        for (int chunk = 0; chunk < chunks; chunk++) {
            int at = from + chunk * CHUNK;
            ByteVector a = ByteVector.fromArray(SPECIES, bytes, at);
            ByteVector b = ByteVector.fromArray(SPECIES, bytes, at + 16);
            ByteVector c = ByteVector.fromArray(SPECIES, bytes, at + 32);
            ByteVector d = ByteVector.fromArray(SPECIES, bytes, at + 48);
            long breakBits = fold(zero.blend(bits0, a.eq(lf).or(a.eq(cr)))
                    .or(zero.blend(bits1, b.eq(lf).or(b.eq(cr))))
                    .or(zero.blend(bits2, c.eq(lf).or(c.eq(cr))))
                    .or(zero.blend(bits3, d.eq(lf).or(d.eq(cr)))));
            lineBreaks[chunk] = breakBits;
            delimiters[chunk] = breakBits
                    | fold(zero.blend(bits0, a.eq(sep))
                            .or(zero.blend(bits1, b.eq(sep)))
                            .or(zero.blend(bits2, c.eq(sep)))
                            .or(zero.blend(bits3, d.eq(sep))));
            quotes[chunk] = fold(zero.blend(bits0, a.eq(quote))
                    .or(zero.blend(bits1, b.eq(quote)))
                    .or(zero.blend(bits2, c.eq(quote)))
                    .or(zero.blend(bits3, d.eq(quote))));
            anyByte |= fold(a.or(b).or(c.or(d)));
        }
        return (anyByte & 0x8080808080808080L) == 0;
    }

    private static long fold(ByteVector bits) {
        LongVector halves = bits.reinterpretAsLongs();
        return halves.lane(0) | halves.lane(1);
    }
}
