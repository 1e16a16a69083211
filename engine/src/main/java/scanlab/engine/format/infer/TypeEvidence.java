package scanlab.engine.format.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDateTime;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;

/** What the values of one column have shown so far. Each worker keeps its own, and they are merged at the end. */
public final class TypeEvidence {
    /** After this many words, and more words than other values, nothing can make the column anything but text. */
    private static final int ENOUGH_WORDS = 20;

    /** Words that read as numbers or dates are slow to recognise, and this many tell enough. */
    private static final int ENOUGH_LOOKALIKES = 1000;

    private static final Pattern OTHER_DIGITS = Pattern.compile("[-−]?\\p{Nd}+(,\\p{Nd}{2,3})*([.,．٫]\\p{Nd}+)?");
    /** A day and a month before the year, so that the order of such texts is not that of time. */
    private static final Pattern ALMOST_DATE = Pattern.compile("(\\p{L}+\\.?,?\\h)?"
            + "(\\d\\d?[-./\\h]{1,2}(\\d\\d?|\\p{L}{3,9}\\.?)[-./\\h]{1,2}|\\p{L}{3,9}\\.?\\h\\d\\d?(st|nd|rd|th)?,?\\h)"
            + "(19|20)\\d\\d(\\D.*)?");

    private static final int ISO_ONLY = 1;
    private static final int MOST_REPEATS = 2048;

    private final Spellings spellings;
    private final byte mark;
    private final Map<Trait, Sighting> firsts = new EnumMap<>(Trait.class);

    /** Dates and placeholders are slow to recognise, and come again and again. */
    private final Set<String> repeats = new HashSet<>();

    /** The first two units met. With one, the column is a measure; with more, as in 5A and 7B, it is words. */
    private final Set<String> units = new HashSet<>();

    private long values;
    private long words;
    private long lookalikes;
    private long withUnits;
    private int wholeDigits;
    private int scale;

    /** A bit for each date pattern that has read every date so far. */
    private int datePatterns = -1;

    /** Whether numbers in the usual spelling, with and without a mark, have nothing left to show but their size. */
    private boolean knowsIntegers;

    private boolean knowsFractions;

    public TypeEvidence(Spellings spellings) {
        this.spellings = spellings;
        this.mark = (byte) spellings.numbers().get(0).decimal();
    }

    /** Whether more values could change nothing. */
    public boolean isSurelyText() {
        return has(Trait.CODE) || lookalikes >= ENOUGH_LOOKALIKES || (words() >= ENOUGH_WORDS && 2 * words() > values);
    }

    /**
     * Takes a value that is not null, as UTF-8 in an array with {@link TextValues#PADDING}.
     *
     * @return whether more values are worth adding
     */
    public boolean add(byte[] bytes, int from, int to, long position) {
        if (isMoreOfTheSame(bytes, from, to)) {
            values++;
            return true;
        }
        add(new String(bytes, from, to - from, UTF_8), position);
        return !isSurelyText();
    }

    /** Takes a value that is not null. Positions must not go down from one call to the next. */
    public void add(String text, long position) {
        values++;
        if (repeats.contains(text)) {
            return;
        }
        Sighting value = new Sighting(position, text);
        saw(Trait.ANY_VALUE, value);
        if (text.length() > WrittenNumber.MAX_LENGTH || !(addDate(text, value) || addNumber(text, value))) {
            addOther(text, value);
        }
    }

    public void addAll(TypeEvidence other) {
        other.firsts.forEach((trait, value) -> firsts.merge(trait, value, Sighting::earlier));
        values += other.values;
        words += other.words;
        lookalikes += other.lookalikes;
        withUnits += other.withUnits;
        units.addAll(other.units);
        wholeDigits = Math.max(wholeDigits, other.wholeDigits);
        scale = Math.max(scale, other.scale);
        datePatterns &= other.datePatterns;
    }

    /** The position of the value, if any, that a message will most likely quote. */
    public LongStream quotablePositions() {

        Sighting other = first(Trait.WORD, Trait.PLACEHOLDER, Trait.DRESSED_NUMBER, Trait.CODE);
        return other == null ? LongStream.empty() : LongStream.of(other.position());
    }

    /** Spares most values the making of a string: those that fit what was seen before. */
    private boolean isMoreOfTheSame(byte[] bytes, int from, int to) {
        if (knowsIntegers && wholeDigits + scale <= DataType.LONG_DIGITS) {
            long value = knowsFractions
                    ? FastParsers.decimal(bytes, from, to, has(Trait.SURE_COMMA) ? (byte) ',' : mark, scale)
                    : FastParsers.integer(bytes, from, to);
            long bound = FastParsers.powerOfTen(wholeDigits + (knowsFractions ? scale : 0));
            return value > -bound && value < bound;
        }
        if (knowsFractions) {
            int whole = FastParsers.wholeDigits(bytes, from, to, has(Trait.SURE_COMMA) ? (byte) ',' : mark);
            int sign = bytes[from] == '-' ? 1 : 0;
            return whole > 0
                    && whole <= Math.min(wholeDigits, DataType.LONG_DIGITS) + (bytes[from + sign] == '0' ? 1 : 0)
                    && to - from - sign - whole - 1 <= scale;
        }
        if (datePatterns == ISO_ONLY) {
            return FastParsers.isoDate(bytes, from, to) != FastParsers.UNUSUAL
                    || (has(Trait.TIME_OF_DAY) && FastParsers.isoTimestamp(bytes, from, to) != FastParsers.UNUSUAL);
        }
        return has(Trait.BOOLEAN) && FastParsers.truth(bytes, from, to) != FastParsers.UNUSUAL;
    }

    private boolean addNumber(String text, Sighting value) {
        for (Notation notation : spellings.numbers()) {
            WrittenNumber number = WrittenNumber.parse(text, notation);
            if (number != null && number.fitsDouble()) {
                addNumber(number, notation.decimal() == '.', value);
                return true;
            }
        }
        return false;
    }

    private void addNumber(WrittenNumber number, boolean isPoint, Sighting value) {
        saw(number.isCode() ? Trait.CODE : Trait.NUMBER, value);
        wholeDigits = Math.max(wholeDigits, number.wholeDigits());
        scale = Math.max(scale, number.scale());
        if (number.hasExponent()) {
            saw(Trait.EXPONENT, value);
        }
        if (number.wholeDigits() > DataType.LONG_DIGITS
                && number.value().toBigInteger().bitLength() >= Long.SIZE) {
            saw(number.hasMark() || number.hasExponent() ? Trait.HUGE : Trait.LONG_ID, value);
        }
        if (number.hasMark()) {
            saw(isPoint ? Trait.POINT : Trait.COMMA, value);
            if (!number.mayBeGrouped() || spellings.numbers().size() == 1) {
                saw(isPoint ? Trait.SURE_POINT : Trait.SURE_COMMA, value);
            }
        }
        knowsIntegers = has(Trait.NUMBER);
        knowsFractions = has(Trait.SURE_POINT) || has(Trait.SURE_COMMA);
    }

    private boolean addDate(String text, Sighting value) {
        int patterns = spellings.patternsOf(text, has(Trait.NUMBER) ? 0 : datePatterns);
        if (patterns == 0) {
            // A date in another pattern than those before it leaves the column with none.
            if (!has(Trait.DATE) || !spellings.isDate(text)) {
                return false;
            }
        } else if (spellings
                        .dates()
                        .get(Integer.numberOfTrailingZeros(patterns))
                        .parse(text)
                instanceof LocalDateTime) {
            saw(Trait.TIME_OF_DAY, value);
        }
        datePatterns = patterns;
        saw(Trait.DATE, value);
        remember(text);
        return true;
    }

    private void addOther(String text, Sighting value) {
        Trait keyword = traitOfKeyword(text);
        DressedNumber dressed = keyword == null ? DressedNumber.parse(text) : null;
        if (dressed != null && dressed.impliesDecimalComma()) {
            saw(Trait.DRESSED_COMMA, value);
        }
        if (keyword != null || (dressed != null && dressed.isSurelyNumber())) {
            saw(keyword != null ? keyword : Trait.DRESSED_NUMBER, value);
            remember(text);
        } else {
            addWord(text, value, dressed);
        }
    }

    private void addWord(String text, Sighting value, @Nullable DressedNumber dressed) {
        saw(Trait.WORD, value);
        boolean isShort = text.length() <= WrittenNumber.MAX_LENGTH;
        if (dressed != null || (isShort && OTHER_DIGITS.matcher(text).matches())) {
            saw(Trait.ALMOST_NUMBER, value);
            lookalikes++;
        } else if (isShort && ALMOST_DATE.matcher(text).matches()) {
            saw(Trait.ALMOST_DATE, value);
            lookalikes++;
        } else {
            words++;
        }
        String unit = dressed == null ? null : dressed.unit();
        if (unit != null) {
            withUnits++;
            if (units.size() < 2) {
                units.add(unit);
            }
        }
    }

    private static @Nullable Trait traitOfKeyword(String text) {
        if (text.length() > WrittenNumber.MAX_LENGTH) {
            return null;
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Trait.BOOLEAN;
        }
        if (WrittenNumber.parseNotFinite(text) != null) {
            return Trait.NOT_FINITE;
        }
        return Spellings.isPlaceholder(text) ? Trait.PLACEHOLDER : null;
    }

    private long words() {
        return words + (units.size() > 1 ? withUnits : 0);
    }

    private void remember(String text) {
        if (repeats.size() < MOST_REPEATS) {
            repeats.add(text);
        }
    }

    private void saw(Trait trait, Sighting value) {
        firsts.putIfAbsent(trait, value);
    }

    boolean has(Trait trait) {
        return firsts.containsKey(trait);
    }

    /** The first value with any of these traits. */
    @Nullable
    Sighting first(Trait... traits) {
        Sighting first = null;
        for (Trait trait : traits) {
            first = Sighting.earlier(first, firsts.get(trait));
        }
        return first;
    }

    boolean hasFewWords() {
        return 4 * words() <= values || (words() == 1 && values > 2);
    }

    int wholeDigits() {
        return wholeDigits;
    }

    int scale() {
        return scale;
    }

    /** The patterns that read every date of the column. */
    List<String> datePatterns() {
        return IntStream.range(0, has(Trait.DATE) ? spellings.dates().size() : 0)
                .filter(index -> (datePatterns >> index & 1) != 0)
                .mapToObj(index -> spellings.dates().get(index).pattern())
                .toList();
    }
}
