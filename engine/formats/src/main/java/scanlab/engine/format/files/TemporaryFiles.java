package scanlab.engine.format.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names the hidden files that stand in for unfinished ones, and sees that none stays: Ctrl-C removes this process's,
 * and the next write to a folder removes those of a process that was killed.
 */
final class TemporaryFiles {
    private static final Pattern NAME = Pattern.compile("\\.scanlab-(\\d{1,18})-\\d+\\.partial\\..*", Pattern.DOTALL);
    private static final Pattern EXTENSIONS = Pattern.compile("(\\.\\w{1,10}){1,2}$");
    private static final long PROCESS = ProcessHandle.current().pid();

    private static final Set<Path> LIVE = new HashSet<>();
    private static long created;
    private static boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFiles::removeAll, "scanlab-cleanup"));
    }

    private TemporaryFiles() {}

    /** Creates an empty file in the target's folder, and with its extension. */
    static synchronized Path createBeside(Path target) throws IOException {
        if (exiting) {
            throw new CancellationException("Interrupted");
        }
        Path folder = requireNonNull(target.toAbsolutePath().getParent()).toRealPath();
        removeStale(folder);
        Matcher extensions = EXTENSIONS.matcher(target.getFileName().toString());
        String suffix = extensions.find() ? extensions.group() : ".tmp";
        Path file = Files.createFile(folder.resolve(".scanlab-" + PROCESS + "-" + ++created + ".partial" + suffix));
        LIVE.add(file);
        return file;
    }

    static synchronized void remove(Path file) {
        LIVE.remove(file);
        try {
            Files.deleteIfExists(file);
        } catch (IOException stillOpen) {
            // Windows keeps a file that is open. The next write to this folder tries again.
        }
    }

    static synchronized void removeStale(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder.toRealPath(), ".scanlab-*")) {
            for (Path file : files) {
                Matcher name = NAME.matcher(file.getFileName().toString());
                if (name.matches() && !isInUse(file, Long.parseLong(name.group(1)))) {
                    remove(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlistable) {
            // A folder may allow writing and not listing. Leftovers are no reason to refuse the write.
        }
    }

    /** In a container every run may get the same process id, so our own id proves nothing. */
    private static boolean isInUse(Path file, long owner) {
        return owner == PROCESS ? LIVE.contains(file) : ProcessHandle.of(owner).isPresent();
    }

    private static synchronized void removeAll() {
        exiting = true;
        List.copyOf(LIVE).forEach(TemporaryFiles::remove);
    }
}
