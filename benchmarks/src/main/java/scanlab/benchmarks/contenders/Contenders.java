package scanlab.benchmarks.contenders;

import java.util.List;
import scanlab.benchmarks.contest.Contender;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;

/** Every built-in contender. Adding one takes a class and a line here. */
public final class Contenders {
    private static final List<Contender> ALL = List.of();

    private Contenders() {}

    public static List<Contender> all() {
        return ALL;
    }

    public static List<String> names() {
        return ALL.stream().map(Contender::name).toList();
    }

    public static Contender named(String name) {
        return ALL.stream()
                .filter(contender -> contender.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new ScanlabException(
                        "There is no contender \"" + name + "\"." + NearestNames.suggest(name, names())));
    }
}
