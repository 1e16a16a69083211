package scanlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import picocli.CommandLine.IVersionProvider;
import scanlab.benchmarks.run.Bench;

/** What {@code --version} prints. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
        Properties versions = new Properties();
        try (InputStream in = requireNonNull(Bench.class.getResourceAsStream("versions.properties"))) {
            versions.load(in);
        }
        return new String[] {"scanlab " + versions.getProperty("scanlab")};
    }
}
