package scanlab.datagen.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 500, 501})
    void countingInSeveralPassesChangesNothing(int valuesAPass) {
        Pairs pairs = new Pairs(500, 3);
        assertThat(pairs.mostFrequent(valuesAPass)).hasSize(5).isEqualTo(pairs.mostFrequent(10_000));
    }
}
