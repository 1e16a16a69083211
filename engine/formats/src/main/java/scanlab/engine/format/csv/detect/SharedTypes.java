package scanlab.engine.format.csv.detect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import scanlab.engine.format.FileStamp;
import scanlab.engine.format.NullWords;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.scan.CsvFile;
import scanlab.engine.format.csv.scan.Lines;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.format.infer.TypeEvidence;
import scanlab.engine.format.infer.TypeInference;

/**
 * Types the columns of many files from all their values together, as if they were one file. Alone, a day on which every
 * amount is NA would make the column text, and 03/04/2024 could be in either order. A separator decides how numbers may
 * be written, so only files that have the same one share their evidence.
 */
public final class SharedTypes {
    /** A position's low bits are the byte in its file, and the rest say which file. */
    private static final int BYTE_BITS = 42;

    private final List<Member> members = new ArrayList<>();
    private final Map<Character, Map<String, TypeEvidence>> evidence = new HashMap<>();
    private final Map<Character, Map<String, TextColumnType>> decided = new HashMap<>();

    private record Member(CsvFile file, ReadOptions options, Detection alone) {}

    /** Reads the file through, unless all its types are declared. */
    public void add(CsvFile file, FileStamp stamp, ReadOptions options, int blockBytes) {
        AtomicReference<List<TypeEvidence>> seen = new AtomicReference<>(List.of());
        Detection alone = new SampleDetection(file, stamp, options, blockBytes, seen::set);
        if (alone.restsOnSample() || alone.description().isWhole()) {
            alone = alone.ofWholeFile(Runtime.getRuntime().availableProcessors());
            CsvLayout layout = alone.description().layout();
            List<String> names = alone.description().schema().names();
            Map<String, TypeEvidence> shared =
                    evidence.computeIfAbsent(layout.separator(), first -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
            for (int column = 0; column < names.size(); column++) {
                shared.computeIfAbsent(
                                names.get(column),
                                first -> TypeEvidence.ofText(SampleDetection.spellingsOf(layout, options)))
                        .addAll(requireNonNull(seen.get()).get(column), (long) members.size() << BYTE_BITS);
            }
        }
        members.add(new Member(file, options, alone));
    }

    /** What is known of one file, by the order of adding, once all have been added. */
    public Detection of(int index) {
        Member member = members.get(index);
        CsvDescription own = member.alone().description();
        if (!own.isWhole()) {
            return member.alone();
        }
        Map<String, TextColumnType> types =
                decided.computeIfAbsent(own.layout().separator(), first -> decide(own.layout(), member.options()));
        ColumnNames names = new ColumnNames(member.file().path(), own.layout(), member.options());
        NullWords nullWords = new NullWords(member.options().nullWords());
        List<TextColumnType> columns = new ArrayList<>(own.columns());
        for (int column = 0; column < columns.size(); column++) {
            String name = names.name(column);
            if (names.declaredType(column) == null && names.problem(column) == null) {
                columns.set(
                        column, requireNonNull(types.get(name)).withName(name).withMoreNullWords(nullWords.in(name)));
            }
        }
        return Detection.known(new CsvDescription(own.layout(), columns, own.quirks(), own.rows(), true));
    }

    private Map<String, TextColumnType> decide(CsvLayout layout, ReadOptions options) {
        Map<String, TypeEvidence> shared = requireNonNull(evidence.get(layout.separator()));
        TypeInference inference = new TypeInference(
                SampleDetection.spellingsOf(layout, options), List.copyOf(shared.values()), true, this::place);
        Map<String, TextColumnType> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : shared.keySet()) {
            types.put(name, inference.decide(types.size(), name, null));
        }
        return types;
    }

    private String place(long position) {
        try (Lines lines = new Lines(members.get((int) (position >>> BYTE_BITS)).file())) {
            return lines.place(position & ((1L << BYTE_BITS) - 1));
        }
    }
}
