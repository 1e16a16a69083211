package scanlab.engine.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** How a text file is compressed, by the end of its name. */
enum Packing {
    GZIP(".gz"),
    ZSTD(".zst"),
    ZIP(".zip"),
    NONE("");

    private final String extension;

    Packing(String extension) {
        this.extension = extension;
    }

    static Packing of(Path path) {
        String name = path.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(packing -> name.endsWith(packing.extension))
                .findFirst()
                .orElseThrow();
    }

    /** The name that the file would have if it were unpacked. */
    String innerName(Path path) throws IOException {
        String name = String.valueOf(path.getFileName());
        return this == ZIP ? Unpacker.onlyEntry(path) : name.substring(0, name.length() - extension.length());
    }

    InputStream open(Path path) throws IOException {
        return this == NONE ? Files.newInputStream(path) : Unpacker.open(path, this);
    }
}
