package scanlab.engine.format.json;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import scanlab.engine.format.NullWords;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.format.infer.TypeEvidence;

/** What the values of one key have shown so far. Each worker keeps its own, and they are merged at the end. */
final class KeyEvidence {
    static final Comparator<KeyEvidence> BY_FIRST_SIGHT = Comparator.<KeyEvidence>comparingLong(
                    seen -> seen.key.firstPosition())
            .thenComparingInt(seen -> seen.key.firstOrdinal());

    /** JSON has no way to write these as numbers, so scanlab and others write them as strings. */
    private static final Pattern NOT_FINITE = Pattern.compile("nan|-?inf|NaN|-?Infinity");

    private final Map<Kind, Sighting> firsts = new EnumMap<>(Kind.class);
    private final List<String> nullWords;

    /** The numbers and booleans, and any strings that stand among them for NaN or for a missing value. */
    private final TypeEvidence literals;

    private final TypeEvidence strings;
    private JsonCells key;
    private boolean hasParts;
    private boolean wantsStrings = true;
    /** Whether some string is other than NaN, an infinity or a placeholder. */
    private boolean hasWords;

    KeyEvidence(JsonCells key, Spellings ofNumbers, Spellings ofStrings) {
        this.key = key;
        nullWords = new NullWords(ofStrings.options().nullWords()).in(key.name());
        literals = TypeEvidence.ofLiterals(ofNumbers);
        strings = TypeEvidence.ofText(ofStrings);
    }

    void add(RowBlock block, JsonCells cells) {
        hasParts = cells.hasParts();
        for (int cell = 0; cell < cells.count(); cell++) {
            Kind kind = cells.kind(cell);
            long position = block.position(cells.row(cell));
            if (block.isAnyOf(nullWords, cells, cell)) {
                continue;
            }
            if (!firsts.containsKey(kind)) {
                firsts.put(kind, new Sighting(position, block.string(cells, cell)));
            }
            if (kind == Kind.STRING) {
                hasWords = hasWords || isWord(block.string(cells, cell));
                wantsStrings = wantsStrings && strings.add(block.text(), cells.start(cell), cells.end(cell), position);
            }
            if (kind == Kind.NUMBER || kind == Kind.BOOLEAN || (kind == Kind.STRING && !hasWords)) {
                literals.add(block.text(), cells.start(cell), cells.end(cell), position);
            }
        }
    }

    private static boolean isWord(String text) {
        return !NOT_FINITE.matcher(text).matches() && !Spellings.isPlaceholder(text);
    }

    KeyEvidence addAll(KeyEvidence other) {
        key = BY_FIRST_SIGHT.compare(this, other) <= 0 ? key : other.key;
        other.firsts.forEach((kind, value) -> firsts.merge(kind, value, Sighting::earlier));
        literals.addAll(other.literals);
        strings.addAll(other.strings);
        hasParts |= other.hasParts;
        hasWords |= other.hasWords;
        return this;
    }

    String name() {
        return key.name();
    }

    /** A key that is only ever an object, or null, is no column: its parts are. */
    boolean isColumn() {
        return !hasParts || !firsts.isEmpty();
    }

    /** The first value of each kind. */
    Map<Kind, Sighting> firsts() {
        return firsts;
    }

    /** Whether the values are all numbers or all booleans, but for any NaN, infinity or placeholder in quotes. */
    boolean isLiterals() {
        return firsts.containsKey(Kind.NUMBER) != firsts.containsKey(Kind.BOOLEAN) && !hasWords;
    }

    List<String> nullWords() {
        return nullWords;
    }

    TypeEvidence literals() {
        return literals;
    }

    TypeEvidence strings() {
        return strings;
    }
}
