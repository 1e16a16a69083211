package scanlab.benchmarks.report.chart;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.Optional;

/** Charts need fonts, which servers and containers often lack. */
public final class Fonts {
    private Fonts() {}

    /** What is wrong and what to install, if Java cannot measure a letter. */
    public static Optional<String> whyNoCharts() {
        try {
            var unused = new Font(Font.SANS_SERIF, Font.PLAIN, 1)
                    .getStringBounds("0", new FontRenderContext(null, false, false));
            return Optional.empty();
        } catch (LinkageError | InternalError | AWTError | RuntimeException noFonts) {
            return Optional.of("Java finds no fonts, so it cannot draw charts. On Debian or Ubuntu, install fontconfig,"
                    + " libharfbuzz0b and fonts-dejavu-core.");
        }
    }
}
