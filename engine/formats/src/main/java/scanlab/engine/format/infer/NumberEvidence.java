package scanlab.engine.format.infer;

import java.util.HashSet;
import java.util.Set;

/** The sizes of a column's numbers, and what stands around and between their digits. */
final class NumberEvidence {
    final Set<Character> thousandsMarks = new HashSet<>();
    final Set<String> currencies = new HashSet<>();
    boolean accounting;
    int wholeDigits;
    int significantDigits;

    /** Kept apart because either mark may prove to stand between thousands. */
    private int scaleAfterPoint;

    private int scaleAfterComma;

    void add(WrittenNumber number, Notation notation) {
        wholeDigits = Math.max(wholeDigits, number.wholeDigits());
        significantDigits = Math.max(significantDigits, number.value().precision());
        if (!number.hasMark() || notation.decimal() == '.') {
            scaleAfterPoint = Math.max(scaleAfterPoint, number.scale());
        }
        if (!number.hasMark() || notation.decimal() == ',') {
            scaleAfterComma = Math.max(scaleAfterComma, number.scale());
        }
        if (notation.thousands() != null) {
            thousandsMarks.add(notation.thousands());
        }
        if (notation.currency() != null) {
            currencies.add(notation.currency());
        }
        accounting |= notation.accounting();
    }

    void addAll(NumberEvidence other) {
        thousandsMarks.addAll(other.thousandsMarks);
        currencies.addAll(other.currencies);
        accounting |= other.accounting;
        wholeDigits = Math.max(wholeDigits, other.wholeDigits);
        significantDigits = Math.max(significantDigits, other.significantDigits);
        scaleAfterPoint = Math.max(scaleAfterPoint, other.scaleAfterPoint);
        scaleAfterComma = Math.max(scaleAfterComma, other.scaleAfterComma);
    }

    /** The longest fraction, if this is the decimal mark. */
    int scale(char decimal) {
        return decimal == '.' ? scaleAfterPoint : scaleAfterComma;
    }
}
