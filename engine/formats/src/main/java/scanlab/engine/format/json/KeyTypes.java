package scanlab.engine.format.json;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.NearestNames;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.infer.Notation;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.format.infer.TypeInference;

/**
 * Decides each key's type. JSON says which values are numbers, so a string stays text even if it holds digits. JSON has
 * no dates, so strings that are all surely dates or times become such.
 */
final class KeyTypes {
    private final JsonFile file;
    private final ReadOptions options;
    private final boolean isWhole;
    private final List<KeyEvidence> keys;
    private final TypeInference fromLiterals;
    private final TypeInference fromStrings;

    KeyTypes(JsonFile file, List<KeyEvidence> keys, Spellings ofNumbers, Spellings ofStrings, boolean isWhole) {
        this.isWhole = isWhole;
        this.file = file;
        this.keys = keys;
        options = ofStrings.options();
        fromLiterals = new TypeInference(
                ofNumbers, keys.stream().map(KeyEvidence::literals).toList(), isWhole, file::place);
        fromStrings = new TypeInference(
                ofStrings, keys.stream().map(KeyEvidence::strings).toList(), isWhole, file::place);
    }

    /** The file's keys, and then the declared ones that it lacks. */
    List<KeyColumn> decide() {
        Schema found = new Schema(
                keys.stream().map(key -> new Field(key.name(), DataType.TEXT)).toList());
        Map<Integer, DataType> declared = new HashMap<>();
        List<KeyColumn> absent = new ArrayList<>();
        for (Field field :
                options.schema() == null ? List.<Field>of() : options.schema().fields()) {
            found.find(field.name())
                    .ifPresentOrElse(
                            column -> declared.put(column, field.type()), () -> absent.add(absentKey(field, found)));
        }
        Stream<KeyColumn> present = IntStream.range(0, keys.size())
                .mapToObj(column ->
                        decide(column, declared.getOrDefault(column, options.allText() ? DataType.TEXT : null)));
        return Stream.concat(present, absent.stream()).toList();
    }

    private KeyColumn absentKey(Field field, Schema found) {
        String note = "No row of " + file.path() + " has the schema's column \"" + field.name() + "\", so it is null."
                + NearestNames.suggest(field.name(), found.names());
        TextColumnType type = new TextColumnType(field, Notation.PLAIN, note, false, false, List.of());
        // After a sample, the key may yet come. A problem makes a question that uses it wait for the whole file.
        return new KeyColumn(isWhole ? type : type.withProblem(note), false, true, false, false);
    }

    private KeyColumn decide(int column, @Nullable DataType declared) {
        KeyEvidence seen = keys.get(column);
        Map<Kind, Sighting> firsts = seen.firsts();
        TextColumnType type =
                (declared != null ? asDeclared(column, declared) : infer(column)).withMoreNullWords(seen.nullWords());
        Sighting repeat = firsts.get(Kind.REPEAT);
        Sighting list = firsts.get(Kind.LIST);
        boolean isList = list != null && firsts.size() == 1;
        if (repeat != null) {
            type = type.withProblem(at(repeat, seen) + " comes twice in one row. Remove one of the two.");
        } else if (list != null) {
            type = type.withProblem(at(list, seen) + " holds a list, which is unsupported as a column."
                    + (isList
                            ? " Leave it out; scanlab convert makes a table of its items."
                            : " Other rows have a single value there. Leave it out, or make them all lists."));
        }
        return new KeyColumn(
                type, isList, declared != null, firsts.containsKey(Kind.NUMBER), firsts.containsKey(Kind.STRING));
    }

    private TextColumnType asDeclared(int column, DataType type) {
        KeyEvidence seen = keys.get(column);
        return (seen.isLiterals() ? fromLiterals : fromStrings).decide(column, seen.name(), type);
    }

    private TextColumnType infer(int column) {
        KeyEvidence seen = keys.get(column);
        Map<Kind, Sighting> firsts = seen.firsts();
        if (seen.isLiterals() || firsts.isEmpty()) {
            return fromLiterals.decide(column, seen.name(), null);
        }
        if (firsts.size() > 1) {
            List<Map.Entry<Kind, Sighting>> kinds = firsts.entrySet().stream()
                    .sorted(Comparator.comparingLong(first -> first.getValue().position()))
                    .toList();
            Sighting odd = kinds.get(1).getValue();
            String why = at(odd, seen) + " has " + kinds.get(1).getKey().words() + ", " + odd.quoted()
                    + ", after " + kinds.get(0).getKey().words() + ", so it is read as text."
                    + " --schema can give it one type, and --null names a word that means no value.";
            return firsts.containsKey(Kind.NUMBER)
                    ? text(new Field(seen.name(), DataType.TEXT, null, why, Field.Content.MOSTLY_TYPED), why)
                    : text(new Field(seen.name(), DataType.TEXT, null, why), why);
        }
        Sighting string = firsts.get(Kind.STRING);
        if (string == null) {
            return TextColumnType.plain(new Field(seen.name(), DataType.BOOLEAN));
        }
        if (options.keepStrings() && options.dateFormat() == null) {
            return TextColumnType.plain(new Field(seen.name(), DataType.TEXT));
        }
        TextColumnType type = fromStrings.decide(column, seen.name(), null);
        boolean isTime =
                type.field().type().equals(DataType.DATE) || type.field().type().hasClock();
        boolean waitsForWholeFile = !isWhole
                && type.field().problem() != null
                && (fromStrings.hasDates(column) || fromStrings.hasOnlyPlaceholders(column));
        if (waitsForWholeFile || (isTime && type.field().problem() == null && isSurelyTime(column, type))) {
            return type;
        }
        if (isTime) {
            String why = Objects.requireNonNullElse(
                    type.field().problem(),
                    at(string, seen) + " has " + string.quoted()
                            + ", which stays a string. --date-format or --schema reads it as a date or a time.");
            return text(new Field(seen.name(), DataType.TEXT, null, why, Field.Content.MOSTLY_TYPED), null);
        }
        String inQuotes =
                at(string, seen) + " has " + string.quoted() + " as a string. --schema can give it another type.";
        String why = Objects.requireNonNullElse(type.field().whyText(), inQuotes);
        // Digits in quotes may be codes, and order as text. Dates have no other way to be written.
        boolean mayBeMostlyDates = type.field().content() == Field.Content.MOSTLY_TYPED
                || type.field().problem() != null;
        Field.Content content =
                fromStrings.hasDates(column) && mayBeMostlyDates ? Field.Content.MOSTLY_TYPED : Field.Content.PLAIN;
        return text(new Field(seen.name(), DataType.TEXT, null, why, content), null);
    }

    /** 1.2.2024 may be a version, and 1-2-2024 a code. And a copy keeps every string that it would write in another form. */
    private boolean isSurelyTime(int column, TextColumnType type) {
        String pattern = type.notation().datePattern();
        if (options.dateFormat() != null) {
            return true;
        }
        return options.keepAllDigits()
                ? pattern.equals(Notation.ISO_DATE) && !fromStrings.hasLooseTimes(column)
                : !pattern.matches(".*\\..*|[dM]-[dM]-.*");
    }

    private static TextColumnType text(Field field, @Nullable String note) {
        return new TextColumnType(field, Notation.PLAIN, note, true, false, List.of());
    }

    private String at(Sighting value, KeyEvidence seen) {
        return file.place(value.position()) + ": the key \"" + seen.name() + "\"";
    }
}
