package scanlab.datagen.table;

import java.nio.charset.StandardCharsets;

/** Numbers as text of a fixed width, many times faster than {@code String.format} and the same in every locale. */
public final class DigitText {
    private DigitText() {}

    /** The last {@code width} digits of a number that is not negative, with leading zeros. */
    public static String padded(int number, int width) {
        byte[] digits = new byte[width];
        int rest = number;
        for (int place = width - 1; place >= 0; place--) {
            digits[place] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        return new String(digits, StandardCharsets.ISO_8859_1);
    }
}
