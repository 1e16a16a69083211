package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import scanlab.engine.format.parquet.page.Bits;

/** The word-at-a-time loops against a version that takes one bit at a time. */
class BitsTest {
    private final Random random = new Random(7);
    private final byte[] bytes = new byte[1000];

    @Test
    void unpackingAgreesWithThePlainLoopForEveryWidthAndOffset() {
        random.nextBytes(bytes);
        for (int width = 0; width <= Integer.SIZE; width++) {
            for (int first = 0; first < 17; first++) {
                int count = random.nextInt(70);
                int[] expected = new int[count + 4];
                for (int i = 0; i < count; i++) {
                    expected[2 + i] = (int) bitByBit(3, width, first + i);
                }
                int[] actual = new int[count + 4];
                Bits.unpack(bytes, 3, width, first, count, actual, 2);
                assertThat(actual).as("width %d from %d", width, first).isEqualTo(expected);
            }
        }
    }

    @Test
    void wideNumbersMayStraddleNineBytes() {
        random.nextBytes(bytes);
        for (int width = 1; width <= Long.SIZE; width++) {
            for (int index = 0; index < 17; index++) {
                assertThat(Bits.packedLong(bytes, 5, width, index)).isEqualTo(bitByBit(5, width, index));
            }
        }
    }

    private long bitByBit(int start, int width, int index) {
        long value = 0;
        for (int bit = 0; bit < width; bit++) {
            int position = index * width + bit;
            value |= (long) (bytes[start + position / 8] >> position % 8 & 1) << bit;
        }
        return value;
    }
}
