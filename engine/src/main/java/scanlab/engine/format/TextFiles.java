package scanlab.engine.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/** What CSV and JSON files have in common: gzip, an encoding, and the ways in which reading them fails. */
public final class TextFiles {
    public static final String NAME_THE_ENCODING =
            "Name the file's encoding with --encoding, such as --encoding windows-1252.";

    private static final int BUFFER_BYTES = 1 << 16;

    private TextFiles() {}

    public static boolean isGzip(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** About how many bytes {@link #open} gives, or 0 if only reading them would tell. */
    public static long knownLength(Path path) {
        return isGzip(path) ? 0 : path.toFile().length();
    }

    /** The file's bytes, unzipped. */
    public static InputStream open(Path path) throws IOException {
        InputStream in = Files.newInputStream(path);
        try {
            return isGzip(path) ? new GZIPInputStream(in, BUFFER_BYTES) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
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
        if (cause instanceof ZipException || cause instanceof EOFException) {
            return new ScanlabException(
                    path + " is not a whole gzip file: it is cut short, damaged or misnamed.", cause);
        }
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.toString();
        return new ScanlabException("Cannot read " + path + ": " + reason, cause);
    }
}
