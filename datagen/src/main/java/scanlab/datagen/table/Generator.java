package scanlab.datagen.table;

import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;

/** One shape's table for a given size and seed, made afresh on every pass and never held in memory. */
public interface Generator {
    Schema schema();

    /** Makes every row, in order. */
    void forEachSegment(Consumer<Segment> action);

    List<KnownQuestion> questions();

    /** The built-in question of this name. */
    default KnownQuestion question(String name) {
        List<String> names = questions().stream().map(KnownQuestion::name).toList();
        if (!names.contains(name)) {
            throw new ScanlabException("There is no question \"" + name + "\"." + NearestNames.suggest(name, names));
        }
        return questions().get(names.indexOf(name));
    }
}
