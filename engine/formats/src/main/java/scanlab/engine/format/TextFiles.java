package scanlab.engine.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/** What CSV and JSON files have in common: compression, an encoding, and the ways in which reading them fails. */
public final class TextFiles {
    public static final String NAME_THE_ENCODING =
            "Name the file's encoding with --encoding, such as --encoding windows-1252.";

    private TextFiles() {}

    public static boolean isGzip(Path path) {
        return Packing.of(path) == Packing.GZIP;
    }

    public static boolean isCompressed(Path path) {
        return Packing.of(path) != Packing.NONE;
    }

    /** In lower case, the name without {@code .gz} or {@code .zst}, or that of the one file in a zip. */
    public static String innerName(Path path) {
        try {
            return Packing.of(path).innerName(path).toLowerCase(Locale.ROOT);
        } catch (IOException e) {
            throw cannotRead(path, UTF_8, e);
        }
    }

    /** About how many bytes {@link #open} gives, or 0 if only reading them would tell. */
    public static long knownLength(Path path) {
        return isCompressed(path) ? 0 : path.toFile().length();
    }

    /** About how many rows a file has, if its first bytes hold so many. Text is taken to pack to a fifth. */
    public static long scaleUp(long rows, int firstBytes, Path path) {
        return Math.max(
                rows, rows * (isCompressed(path) ? 5 : 1) * path.toFile().length() / firstBytes);
    }

    /** The file's bytes, unpacked. */
    public static InputStream open(Path path) throws IOException {
        return Packing.of(path).open(path);
    }

    /** The encoding of a byte-order mark, else the one given, else UTF-8. */
    public static Charset encodingOf(Path path, @Nullable Charset given) {
        try (InputStream in = open(path)) {
            String mark = HexFormat.of().formatHex(in.readNBytes(4));
            if (mark.equals("fffe0000") || mark.equals("0000feff")) {
                return Charset.forName("UTF-32");
            }
            if (mark.startsWith("fffe") || mark.startsWith("feff")) {
                return UTF_16;
            }
            return given == null || mark.startsWith("efbbbf") ? UTF_8 : given;
        } catch (IOException e) {
            throw cannotRead(path, UTF_8, e);
        }
    }

    public static ScanlabException cannotRead(Path path, Charset charset, IOException cause) {
        if (cause instanceof CharacterCodingException) {
            return new ScanlabException(path + " is not " + charset + " text. " + NAME_THE_ENCODING, cause);
        }
        if (isCompressed(path) && !(cause instanceof FileSystemException)) {
            String kind = Packing.of(path).name().toLowerCase(Locale.ROOT);
            return new ScanlabException(
                    path + " is not a whole " + kind + " file: it is cut short, damaged or misnamed.", cause);
        }
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.toString();
        return new ScanlabException("Cannot read " + path + ": " + reason, cause);
    }
}
