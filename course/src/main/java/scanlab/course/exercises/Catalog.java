package scanlab.course.exercises;

import java.util.List;
import scanlab.course.exercises.checks.ByteBudgetCheck;
import scanlab.course.exercises.checks.ColumnLoopCheck;
import scanlab.course.exercises.checks.DictionaryEncodeCheck;
import scanlab.course.exercises.checks.HonestBenchmarkCheck;
import scanlab.course.exercises.checks.JoinDictionariesCheck;
import scanlab.course.exercises.checks.NarrowSafelyCheck;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;

/** The exercises, in the order of the course. */
public final class Catalog {
    public static final List<Exercise> ALL = List.of(
            new Exercise(1, "honest-benchmark", "Repair a lying benchmark", new HonestBenchmarkCheck()),
            new Exercise(2, "narrow-safely", "Narrow safely", new NarrowSafelyCheck()),
            new Exercise(2, "dictionary-encode", "Dictionary-encode a column", new DictionaryEncodeCheck()),
            new Exercise(2, "join-dictionaries", "Join two dictionaries", new JoinDictionariesCheck()),
            new Exercise(3, "column-loop", "Turn a row loop into columns", new ColumnLoopCheck()),
            new Exercise(4, "byte-budget", "Answer within a byte budget", new ByteBudgetCheck()));

    private Catalog() {}

    public static Exercise named(String name) {
        List<String> names = ALL.stream().map(Exercise::name).toList();
        if (!names.contains(name)) {
            throw new ScanlabException("There is no exercise \"" + name + "\"." + NearestNames.suggest(name, names));
        }
        return ALL.get(names.indexOf(name));
    }
}
