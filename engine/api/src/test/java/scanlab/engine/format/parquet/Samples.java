package scanlab.engine.format.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small files that pyarrow 23 and pandas 3 wrote. */
final class Samples {
    private Samples() {}

    static Path copy(String name, Path folder) throws IOException {
        try (InputStream sample = Samples.class.getResourceAsStream("/parquet/" + name)) {
            return Files.write(folder.resolve(name), sample.readAllBytes());
        }
    }
}
