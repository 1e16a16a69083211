package scanlab.datagen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import scanlab.datagen.table.Question;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.files.DiskSpace;
import scanlab.engine.format.files.PendingFile;
import scanlab.engine.format.files.WriteFailure;
import scanlab.engine.source.Workers;

/** Puts a data set in a folder, or finds that it is there already. */
public final class DataSets {
    private final DataSpec spec;
    private final Path folder;
    private final Manifest manifest;
    private final Optional<ManifestEntry> old;

    private DataSets(DataSpec spec, Path folder) {
        this.spec = spec;
        this.folder = folder;
        manifest = Manifest.read(folder);
        old = manifest.entry(spec.shape());
    }

    /**
     * Returns the data set, after writing whichever of its files are missing or do not match the manifest. It never
     * replaces a file that the manifest does not list, and leaves other shapes in the folder alone.
     */
    public static DataSet ensure(DataSpec spec, Set<FileFormat> formats, Path folder, int threads, Progress progress) {
        if (formats.isEmpty() || threads < 1) {
            throw new ScanlabException("Generating data takes at least one format and one thread.");
        }
        // Reuse takes no lock, so it works in a read-only folder. Under the lock the manifest is read afresh.
        return new DataSets(spec, folder)
                .reuse(formats)
                .orElseGet(() -> FolderLock.holding(folder, () -> {
                    DataSets locked = new DataSets(spec, folder);
                    return locked.reuse(formats).orElseGet(() -> locked.build(formats, threads, progress));
                }));
    }

    private Optional<DataSet> reuse(Set<FileFormat> formats) {
        return withRightAnswers()
                .filter(entry -> formats.stream().allMatch(this::isCurrent))
                .map(entry -> new DataSet(folder, spec, entry));
    }

    private Optional<ManifestEntry> withRightAnswers() {
        return old.filter(entry ->
                entry.hasRowsOf(spec) && entry.hasAnswersTo(spec.generator().questions()));
    }

    private boolean isCurrent(FileFormat format) {
        return withRightAnswers()
                .filter(entry -> entry.vouchesFor(file(format)))
                .isPresent();
    }

    private Path file(FileFormat format) {
        return folder.resolve(spec.shape().fileName(format));
    }

    private DataSet build(Set<FileFormat> formats, int threads, Progress progress) {
        Set<FileFormat> missing = EnumSet.copyOf(formats);
        missing.removeIf(this::isCurrent);
        missing.forEach(this::refuseIfUsersOwn);
        PendingFile.removeLeftovers(folder);
        long bytes = SizeEstimate.bytes(spec, missing);
        DiskSpace.require(folder, bytes);
        progress.starting(bytes);

        try (DataFiles files = new DataFiles()) {
            files.write(spec, missing, folder, threads, progress::wrote);
            progress.answering();
            Map<String, StoredAnswer> answers =
                    withRightAnswers().map(ManifestEntry::answers).orElseGet(() -> workOutAnswers(threads));
            Map<String, Long> sizes = files.sizes();
            // Old files go, then the manifest changes, then new files come. A kill between any two steps leaves
            // neither a file that the manifest does not list nor one that it describes wrongly.
            missing.forEach(this::refuseIfUsersOwn);
            for (FileFormat format : FileFormat.values()) {
                Path file = file(format);
                if (missing.contains(format)) {
                    delete(file);
                } else if (isCurrent(format)) {
                    sizes.put(spec.shape().fileName(format), file.toFile().length());
                } else if (old.isPresent() && old.get().vouchesFor(file)) {
                    delete(file);
                    progress.removed(file);
                }
            }
            ManifestEntry entry = ManifestEntry.of(spec, files.rows(), sizes, answers);
            manifest.with(entry).write(folder);
            files.commit();
            return new DataSet(folder, spec, entry);
        }
    }

    private void refuseIfUsersOwn(FileFormat format) {
        boolean listed =
                old.isPresent() && old.get().files().containsKey(spec.shape().fileName(format));
        if (!listed && Files.exists(file(format), LinkOption.NOFOLLOW_LINKS)) {
            throw new ScanlabException(file(format) + " exists, and no " + Manifest.FILE_NAME
                    + " says that scanlab generated it, so it was left alone. Move it, or use another folder.");
        }
    }

    private Map<String, StoredAnswer> workOutAnswers(int threads) {
        List<Question> questions = spec.generator().questions();
        Map<String, StoredAnswer> answers = new ConcurrentHashMap<>();
        Queue<Question> waiting = new ConcurrentLinkedQueue<>(questions);
        Workers workers = new Workers();
        workers.run(Math.min(threads, questions.size()), worker -> {
            for (Question next = waiting.poll(); next != null; next = waiting.poll()) {
                if (!workers.shouldStop()) {
                    answers.put(next.name(), StoredAnswer.workOut(next));
                }
            }
        });
        return new TreeMap<>(answers);
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw WriteFailure.of(file, failure);
        }
    }
}
