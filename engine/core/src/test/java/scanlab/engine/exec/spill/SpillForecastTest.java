package scanlab.engine.exec.spill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpillForecastTest {
    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();
    private double shareRead;

    /** Spills 10 MB at a time, and reads this share of the input in between. */
    private void spill(int times, double step, boolean isSteady) {
        SpillForecast forecast = new SpillForecast(folder, () -> shareRead, isSteady, notices::add);
        for (int time = 0; time < times; time++) {
            shareRead += step;
            forecast.add(10_000_000);
        }
    }

    @Test
    void gigabytesAreAnnouncedEarlyAndOnce() {
        spill(50, 0.005, false);
        assertThat(notices).singleElement().asString().contains("about 2.1 GB", folder.toString());
    }

    @Test
    void aSmallSpillIsNotWorthAWord() {
        spill(50, 0.02, true);
        assertThat(notices).isEmpty();
    }

    @Test
    void anInputOfUnknownLengthIsAnnouncedOnceItsSpillIsLarge() {
        spill(200, 0, true);
        assertThat(notices).singleElement().asString().contains("at least 1.6 GB");
    }

    @Test
    void whatCannotFitIsRefusedUnlessAFilterMayYetCutItShort() {
        assertThatThrownBy(() -> spill(20, 1e-10, true)).hasMessageContainingAll("is left", "--spill-dir");
        spill(20, 1e-10, false);
        assertThat(notices).singleElement().asString().contains("is left");
    }
}
