package scanlab.benchmarks.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

class IterationsTest {
    private static final double ITERATION_MS = 250;

    private static Iterations run(Preset preset, IntToDoubleFunction callMs, IntToDoubleFunction compilingMs) {
        Iterations iterations = new Iterations(preset);
        int index = 0;
        do {
            double call = callMs.applyAsDouble(index);
            iterations.add(
                    new Iterations.Iteration(call, Math.max(call, ITERATION_MS), compilingMs.applyAsDouble(index++)));
        } while (!iterations.areEnough());
        return iterations;
    }

    @Test
    void aFlatCaseLosesOnlyTheIterationOfItsFirstCall() {
        Iterations flat = run(Preset.QUICK, index -> 8, index -> 0);
        assertThat(flat.warmUpMs()).isEqualTo(ITERATION_MS);
        assertThat(flat.areSteady()).isTrue();
    }

    @Test
    void fallingTimesAreWarmUp() {
        double[] start = {480, 35.7, 28.4, 23.6, 22.6, 20.9};
        assertThat(run(Preset.QUICK, index -> index < start.length ? start[index] : 20.5, index -> 0)
                        .warmUpMs())
                .isEqualTo(480 + 4 * ITERATION_MS);
    }

    @Test
    void aFlatStretchIsWarmUpWhileTheCompilerIsBusy() {
        assertThat(run(Preset.QUICK, index -> 8, index -> index < 10 ? 200 : 0).warmUpMs())
                .isEqualTo(9 * ITERATION_MS);
    }

    @Test
    void aCaseThatKeepsDriftingStopsAtTheBoundAndIsMarked() {
        Iterations drifting = run(Preset.QUICK, index -> Math.pow(1.04, index), index -> 0);
        assertThat(drifting.warmUpMs())
                .isEqualTo((double) Preset.QUICK.mostWarmUp().toMillis());
        assertThat(drifting.areSteady()).isFalse();
    }

    @Test
    void severalForksWaitLongerForASlowCompiler() {
        IntToDoubleFunction busyForTenSeconds = index -> index < 40 ? 200 : 0;
        assertThat(run(Preset.QUICK.withForks(1), index -> 8, busyForTenSeconds).areSteady())
                .isFalse();
        assertThat(run(Preset.QUICK.withForks(3), index -> 8, busyForTenSeconds).areSteady())
                .isTrue();
    }

    @Test
    void theLeastWarmUpReachesAForkAndHolds() {
        Preset patient = Preset.parse(
                Preset.QUICK.withLeastWarmUp(Duration.ofSeconds(30)).format());
        assertThat(run(patient, index -> 8, index -> 0).warmUpMs()).isEqualTo(30_000);
    }

    @Test
    void onlyACaseWhoseEveryCallIsSlowGetsFewerSamples() {
        assertThat(run(Preset.QUICK, index -> 3000, index -> 0).samples()).isEqualTo(3);
        assertThat(run(Preset.QUICK, index -> index == 0 ? 3000 : 20, index -> 0)
                        .samples())
                .isEqualTo(5);
    }
}
