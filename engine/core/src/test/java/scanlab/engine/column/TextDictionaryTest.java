package scanlab.engine.column;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextDictionaryTest {
    @Test
    void numbersTextsLikeAMap() {
        Random random = new Random(5);
        Map<String, Integer> expected = new HashMap<>();
        TextDictionary dictionary = new TextDictionary();
        for (int batch = 0; batch < 100; batch++) {
            List<String> texts = new ArrayList<>();
            for (int row = 0; row < 1000; row++) {
                // Lengths on both sides of 8 and 15 bytes, and texts that differ only in trailing zero bytes.
                texts.add(
                        row % 97 == 0
                                ? null
                                : "\0".repeat(random.nextInt(20)) + (row % 3 == 0 ? "" : random.nextInt(9000)));
            }
            int[] ids = new int[texts.size()];
            dictionary.assign((TextValues) JavaValues.toValues(texts, DataType.TEXT), ids);

            assertThat(ids)
                    .isEqualTo(texts.stream()
                            .mapToInt(text -> expected.computeIfAbsent(text, unused -> expected.size()))
                            .toArray());
        }
        expected.forEach((text, id) ->
                assertThat(dictionary.entries().get(id, DataType.TEXT)).isEqualTo(text));
    }

    @Test
    void twoLongTextsWithOneHashStayApart() {
        // The hash folds each word in as rotate((hash ^ word) * odd), so a second word can undo a change to the first.
        long odd = 0x9E3779B97F4A7C15L;
        long undo = Long.rotateLeft((24 ^ 1) * odd, 31) ^ Long.rotateLeft((24 ^ 2) * odd, 31);
        List<ByteBuffer> twins = List.of(words(1, 0), words(2, undo), words(1, 0), words(2, undo));
        TextValues text = (TextValues) JavaValues.toValues(twins, DataType.BYTES);
        assertThat(TextDictionary.hash(text.bytes(), 0, 24)).isEqualTo(TextDictionary.hash(text.bytes(), 24, 48));

        TextDictionary dictionary = new TextDictionary();
        int[] assigned = new int[4];
        int[] found = new int[4];
        dictionary.assign(text, assigned);
        dictionary.find(text, new long[2 * text.size()], found);

        assertThat(assigned).containsExactly(0, 1, 0, 1);
        assertThat(found).containsExactly(0, 1, 0, 1);
    }

    private static ByteBuffer words(long first, long second) {
        return ByteBuffer.allocate(24)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(first)
                .putLong(second)
                .putLong(7)
                .flip();
    }
}
