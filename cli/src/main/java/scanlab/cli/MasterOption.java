package scanlab.cli;

import java.net.URI;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import scanlab.engine.error.ScanlabException;

/** {@code --master}, for the commands that can ask Spark. */
public final class MasterOption {
    @Option(
            names = "--master",
            paramLabel = "URL",
            description = "Run the spark contender on this cluster: spark://HOST:PORT. Default: on this machine alone.")
    private @Nullable URI master;

    @Nullable
    public URI master() {
        if (master != null
                && !("spark".equals(master.getScheme()) && master.getPort() > 0 && master.getPort() <= 0xFFFF)) {
            throw new ScanlabException(
                    "--master takes a standalone master's address, such as spark://127.0.0.1:7077. For Spark on"
                            + " this machine leave it out, and set --threads.");
        }
        return master;
    }
}
