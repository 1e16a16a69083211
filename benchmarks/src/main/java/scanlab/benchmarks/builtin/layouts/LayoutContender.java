package scanlab.benchmarks.builtin.layouts;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.format.FileSource;

/** The question {@code bkash} by a plain loop over each layout. The variant names the layout. */
public final class LayoutContender extends BuiltInContender {
    /** From the largest to the smallest. */
    private static final Map<String, Function<List<Sale>, ObjectLayout>> STEPS = new LinkedHashMap<>();

    static {
        STEPS.put("row-objects", RowObjects::new);
        STEPS.put("boxed-lists", BoxedLists::new);
        STEPS.put("wide-arrays", WideArrays::new);
        STEPS.put("narrow-arrays", NarrowArrays::new);
        STEPS.put("packed-text", PackedText::new);
    }

    public static String[] variants() {
        return STEPS.keySet().toArray(String[]::new);
    }

    public LayoutContender() {
        super("layout", Habit.ONE_THREAD, Habit.HAND_WRITTEN);
    }

    @Override
    public Session open(Task task) {
        ObjectLayout layout = load(task.variant(), task.file());
        return Session.weighing(layout::bkash, layout::weigh);
    }

    static ObjectLayout load(String variant, FileSource file) {
        return requireNonNull(STEPS.get(variant)).apply(Sale.readAll(file));
    }
}
