package scanlab.engine.format.csv.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteMasksTest {
    @Test
    void bothKindsOfMasksMarkTheRightBytes() {
        Random random = new Random(1);
        byte[] alphabet = {',', '\n', '\r', '"', 'a', 0, ',' - 128, '\n' - 128, '"' - 128};
        for (int round = 0; round < 200; round++) {
            boolean ascii = round % 2 == 0;
            byte[] bytes = new byte[3 + 2 * ByteMasks.CHUNK];
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = alphabet[random.nextInt(ascii ? 6 : alphabet.length)];
            }
            for (ByteMasks masks : List.of(new ByteMasks(), new VectorByteMasks())) {
                assertThat(masks.mark(bytes, 3, 2, (byte) ',')).isEqualTo(ascii);
                assertThat(ByteMasks.inOrder(masks.delimiters[1])).isEqualTo(maskOf(bytes, ",\r\n"));
                assertThat(ByteMasks.inOrder(masks.lineBreaks[1])).isEqualTo(maskOf(bytes, "\r\n"));
                assertThat(ByteMasks.inOrder(masks.quotes[1])).isEqualTo(maskOf(bytes, "\""));
            }
        }
    }

    private static long maskOf(byte[] bytes, String wanted) {
        return IntStream.range(0, ByteMasks.CHUNK)
                .filter(at -> wanted.indexOf(bytes[3 + ByteMasks.CHUNK + at]) >= 0)
                .mapToLong(at -> 1L << at)
                .sum();
    }
}
