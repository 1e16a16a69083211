package scanlab.engine.property;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int between(int least, int greatest) {
        return random.nextInt(least, greatest + 1);
    }

    boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[below(choices.length)];
    }

    <T> T pickFrom(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** From {@code least} to {@code most} results of {@code next}. */
    <T> List<T> several(int least, int most, Supplier<T> next) {
        return new ArrayList<>(Stream.generate(next).limit(between(least, most)).toList());
    }
}
