package scanlab.cli.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The README and the pages under docs are true: what they name exists, and what they show works. */
class ManualTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @MethodSource("scanlab.cli.manual.Page#manual")
    void whatAPageNamesExists(Page page) {
        assertThat(Names.missingFrom(page)).as("%s", page).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("scanlab.cli.manual.Page#manual")
    void theJavaOfAPageCompiles(Page page) {
        assertThat(Snippets.errorsIn(page, scratch)).as("%s", page).isEmpty();
    }

    @Test
    void theCommandsWork() throws Exception {
        assertThat(Reader.faultsIn(Page.manual(), scratch)).isEmpty();
    }
}
