package scanlab.datagen;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.files.WriteFailure;

/** Lets one run at a time generate into a folder. The system frees the lock when a run dies, however it dies. */
final class FolderLock {
    /** It stays when the run ends: removing it would let two later runs each lock a file of their own. */
    static final String FILE_NAME = ".scanlab.lock";

    /** Closing any channel to a file frees all of a process's locks on it, so threads must be kept apart first. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private FolderLock() {}

    /** Creates the folder if need be, and does the work while holding its lock. */
    static <T> T holding(Path folder, Supplier<T> work) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path file = folder.toRealPath().resolve(FILE_NAME);
            if (!HELD_HERE.add(file)) {
                throw busy(folder);
            }
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (channel.tryLock() == null) {
                    throw busy(folder);
                }
                return work.get();
            } finally {
                HELD_HERE.remove(file);
            }
        } catch (IOException failure) {
            throw WriteFailure.of(folder, failure);
        }
    }

    private static ScanlabException busy(Path folder) {
        return new ScanlabException(
                "Another run is generating data in " + folder + ". Wait until it ends, or use another folder.");
    }
}
