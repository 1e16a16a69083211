package scanlab.engine.format.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.files.WrittenList.Entry;

/**
 * The one rule for replacing and removing files: scanlab replaces only a file that it wrote and that nobody has changed
 * since, unless it is given {@code --force}.
 *
 * <pre>{@code
 * OwnFiles reports = new OwnFiles("report", force);
 * reports.requireReplaceable(page);   // before the long work
 * reports.write(page, bytes);         // asks again, writes the file whole, and lists it
 * }</pre>
 *
 * <p>Each folder lists what was written there in a hidden file, {@value #LIST_NAME}. A file is known by its name and its
 * bytes, so a folder may be moved, copied or committed. A file that no list names is the user's, until it proves to hold
 * the very bytes that scanlab is about to write. Every failure is a {@link ScanlabException}.
 */
public final class OwnFiles {
    public static final String LIST_NAME = WrittenList.FILE_NAME;

    /** A smaller file is simply read each time, which also keeps time stamps out of the lists that get committed. */
    private static final long WORTH_A_STAMP_BYTES = 16 << 20;

    /** The coarsest clock of a common file system. Two edits within one tick leave the same time stamp. */
    private static final Duration CLOCK_TICK = Duration.ofSeconds(2);

    /** What stands under a name. */
    public enum State {
        ABSENT,
        /** Written for this purpose, and still the same bytes. */
        UNCHANGED,
        /** Written for this purpose, and other bytes now. */
        CHANGED,
        /** The user's, or written for another purpose, or by a scanlab that kept no list. */
        UNLISTED
    }

    private final String purpose;
    private final boolean force;

    /**
     * @param purpose what the files are, such as {@code report}. A file written for another purpose counts as the user's.
     * @param force whether the user allows any file to be replaced
     */
    public OwnFiles(String purpose, boolean force) {
        this.purpose = purpose;
        this.force = force;
    }

    public boolean force() {
        return force;
    }

    /** Ignores {@link #force}. A large file is read only if its time stamps have moved since it was last read. */
    public State stateOf(Path file) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return State.ABSENT;
        }
        try {
            List<Entry> entries = WrittenList.about(file).stream()
                    .filter(entry -> entry.purpose().equals(purpose))
                    .toList();
            if (entries.isEmpty()) {
                return State.UNLISTED;
            }
            return Files.isRegularFile(file) && matches(file, entries) ? State.UNCHANGED : State.CHANGED;
        } catch (IOException failure) {
            throw unreadable(file, failure);
        }
    }

    /** Whether the rule allows the file to be written or removed. */
    public boolean mayReplace(Path file) {
        return force || isFree(stateOf(file));
    }

    /** Whether {@link #write} would accept: the file may be replaced, or holds this content already. */
    public boolean mayWrite(Path file, byte[] content) {
        return mayReplace(file) || holds(file, content);
    }

    /** Throws unless {@link #mayReplace}, with a message that names the file, the cause and {@code --force}. */
    public void requireReplaceable(Path file) {
        if (!mayReplace(file)) {
            String cause = stateOf(file) == State.CHANGED
                    ? " has been changed since scanlab wrote it"
                    : " exists, and scanlab has no record of writing it for this command";
            throw new ScanlabException(file + cause
                    + ", so it was left alone. Move it, write somewhere else, or pass --force to replace it.");
        }
    }

    /** Writes a file whole, and its folder if need be. Throws unless {@link #mayWrite}. */
    public void write(Path file, byte[] content) {
        if (holds(file, content)) {
            adopt(file);
            return;
        }
        requireReplaceable(file);
        try {
            if (!Files.isDirectory(WrittenList.folderOf(file))) {
                Files.createDirectories(WrittenList.folderOf(file));
            }
            try (PendingFile pending = PendingFile.create(file)) {
                pending.stream().write(content);
                commit(pending);
            }
        } catch (IOException failure) {
            throw WriteFailure.of(file, failure);
        }
    }

    /** Takes the place of {@link PendingFile#commit} for a file that is streamed. Throws unless {@link #mayReplace}. */
    public void commit(PendingFile pending) {
        Path file = pending.target();
        try {
            Entry written = entry(file, Fingerprint.of(pending.temporary()), WrittenList.NO_STAMP);
            requireReplaceable(file);
            // Both versions are listed for a moment, so that a kill leaves no file of ours looking changed.
            List<Entry> both = new ArrayList<>(WrittenList.about(file));
            both.add(written);
            WrittenList.put(file, both);
            pending.commit();
            WrittenList.put(file, List.of(written));
        } catch (IOException failure) {
            throw WriteFailure.of(file, failure);
        }
    }

    /** Removes a file if it is there. Throws unless {@link #mayReplace}. */
    public void delete(Path file) {
        requireReplaceable(file);
        try {
            Files.deleteIfExists(file);
            WrittenList.put(file, List.of());
        } catch (IOException failure) {
            throw WriteFailure.of(file, failure);
        }
    }

    /** Lists a file as it stands, if the folder can be written. The caller has proved that it is scanlab's work. */
    public void adopt(Path file) {
        try {
            listIfPossible(file, entry(file, Fingerprint.of(file), WrittenList.NO_STAMP));
        } catch (IOException failure) {
            throw unreadable(file, failure);
        }
    }

    private static boolean isFree(State state) {
        return state == State.ABSENT || state == State.UNCHANGED;
    }

    private boolean matches(Path file, List<Entry> entries) throws IOException {
        String stamp = stampOf(file);
        boolean stamped = !stamp.equals(WrittenList.NO_STAMP);
        if (stamped && entries.stream().anyMatch(entry -> entry.stamp().equals(stamp))) {
            return true;
        }
        String fingerprint = Fingerprint.of(file);
        boolean same = entries.stream().anyMatch(entry -> entry.fingerprint().equals(fingerprint));
        if (same && stamped) {
            listIfPossible(file, entry(file, fingerprint, stamp));
        }
        return same;
    }

    /** What any later edit is sure to alter. A program can set the modified time back, but not Unix's change time. */
    private static String stampOf(Path file) throws IOException {
        long size = Files.size(file);
        Instant modified = Files.getLastModifiedTime(file).toInstant();
        Instant changed = file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant()
                : modified;
        boolean isAtRest = changed.plus(CLOCK_TICK).isBefore(Instant.now());
        return size >= WORTH_A_STAMP_BYTES && isAtRest ? size + "," + modified + "," + changed : WrittenList.NO_STAMP;
    }

    private static void listIfPossible(Path file, Entry entry) {
        try {
            WrittenList.put(file, List.of(entry));
        } catch (IOException | ScanlabException readOnly) {
            // The entry would only have saved work next time.
        }
    }

    private static boolean holds(Path file, byte[] content) {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) == content.length
                    && Arrays.equals(Files.readAllBytes(file), content);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private Entry entry(Path file, String fingerprint, String stamp) {
        return new Entry(WrittenList.nameOf(file), purpose, fingerprint, stamp);
    }

    private static ScanlabException unreadable(Path file, IOException cause) {
        return new ScanlabException(
                "Cannot tell whether " + file + " has been changed: " + cause + ". Check its permissions.", cause);
    }

    /** Whether two names, or links, lead to one file that exists. */
    public static boolean isSameFile(Path output, Path input) {
        try {
            return Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input);
        } catch (IOException e) {
            throw new ScanlabException("Cannot tell whether " + output + " is the input file: " + e, e);
        }
    }
}
