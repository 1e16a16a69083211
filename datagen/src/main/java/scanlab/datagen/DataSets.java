package scanlab.datagen;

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
import scanlab.datagen.table.KnownQuestion;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.files.OwnFiles;
import scanlab.engine.format.files.PendingFile;
import scanlab.engine.machine.DiskSpace;
import scanlab.engine.machine.Workers;

/** Puts a data set in a folder, or finds that it is there already. */
public final class DataSets {
    private static final String PURPOSE = "generate";

    private final DataSpec spec;
    private final Path folder;
    private final int threads;
    private final OwnFiles ownFiles;
    private final Manifest manifest;
    private final Optional<ManifestEntry> old;

    private DataSets(DataSpec spec, Path folder, int threads, boolean force) {
        this.spec = spec;
        this.folder = folder;
        this.threads = threads;
        ownFiles = new OwnFiles(PURPOSE, force);
        manifest = Manifest.read(folder);
        old = manifest.entry(spec.shape());
    }

    /**
     * Returns the data set, after writing whichever of its files are missing or hold other rows. It neither uses nor
     * replaces a file that is the user's or has been edited, and leaves other shapes in the folder alone.
     */
    public static DataSet ensure(DataSpec spec, Set<FileFormat> formats, Path folder, int threads, Progress progress) {
        return ensure(spec, formats, folder, threads, false, progress);
    }

    /** @param force whether a file in one of these formats is replaced even if it is the user's or has been edited */
    public static DataSet ensure(
            DataSpec spec, Set<FileFormat> formats, Path folder, int threads, boolean force, Progress progress) {
        if (formats.isEmpty() || threads < 1) {
            throw new ScanlabException("Generating data takes at least one format and one thread.");
        }
        // Reuse takes no lock, so it works in a read-only folder. Under the lock the manifest is read afresh.
        return new DataSets(spec, folder, threads, force)
                .reuse(formats)
                .orElseGet(() -> FolderLock.holding(folder, () -> {
                    DataSets locked = new DataSets(spec, folder, threads, force);
                    return locked.reuse(formats).orElseGet(() -> locked.build(formats, progress));
                }));
    }

    private Optional<DataSet> reuse(Set<FileFormat> formats) {
        return withRightAnswers()
                .filter(entry -> formats.stream().allMatch(this::isAsGenerated))
                .map(entry -> new DataSet(folder, spec, entry));
    }

    private Optional<ManifestEntry> withRightAnswers() {
        return old.filter(entry ->
                entry.hasRowsOf(spec) && entry.hasAnswersTo(spec.generator().questions()));
    }

    /** Whether a file holds just what the manifest says. One that proves to, and was not listed as ours, is listed. */
    private boolean isAsGenerated(FileFormat format) {
        Path file = file(format);
        if (old.isEmpty() || !old.get().hasSizeOf(file)) {
            return false;
        }
        OwnFiles.State state = ownFiles.stateOf(file);
        if (state == OwnFiles.State.UNLISTED
                && GeneratedContent.isIn(
                        file, format, old.get().spec(spec.shape()).generator(), threads)) {
            ownFiles.adopt(file);
            return true;
        }
        return state == OwnFiles.State.UNCHANGED;
    }

    private Path file(FileFormat format) {
        return folder.resolve(spec.shape().fileName(format));
    }

    private DataSet build(Set<FileFormat> formats, Progress progress) {
        Set<FileFormat> intact = EnumSet.allOf(FileFormat.class);
        intact.removeIf(format -> !isAsGenerated(format));
        Set<FileFormat> kept = withRightAnswers().isPresent() ? intact : Set.of();
        Set<FileFormat> missing = EnumSet.copyOf(formats);
        missing.removeAll(kept);
        manifest.adoptIfUnchanged(folder, ownFiles);
        requireReplaceable(missing);
        PendingFile.removeLeftovers(folder);
        long bytes = SizeEstimate.bytes(spec, missing);
        DiskSpace.require(folder, bytes);
        progress.starting(bytes);

        try (DataFiles files = new DataFiles()) {
            files.write(spec, missing, folder, threads, progress::wrote);
            progress.answering();
            Map<String, StoredAnswer> answers =
                    withRightAnswers().map(ManifestEntry::answers).orElseGet(this::workOutAnswers);
            Map<String, Long> sizes = files.sizes();
            // Old files go, then the manifest changes, then new files come. A kill between any two steps leaves
            // neither a file that the manifest does not list nor one that it describes wrongly.
            requireReplaceable(missing);
            for (FileFormat format : FileFormat.values()) {
                Path file = file(format);
                if (missing.contains(format)) {
                    ownFiles.delete(file);
                } else if (kept.contains(format)) {
                    sizes.put(spec.shape().fileName(format), file.toFile().length());
                } else if (intact.contains(format) && ownFiles.stateOf(file) == OwnFiles.State.UNCHANGED) {
                    ownFiles.delete(file);
                    progress.removed(file);
                }
            }
            ManifestEntry entry = ManifestEntry.of(spec, files.rows(), sizes, answers);
            manifest.with(entry).write(folder, ownFiles);
            files.commit(ownFiles);
            return new DataSet(folder, spec, entry);
        }
    }

    private void requireReplaceable(Set<FileFormat> formats) {
        for (FileFormat format : formats) {
            Path file = file(format);
            boolean inManifest = old.isPresent()
                    && old.get().files().containsKey(spec.shape().fileName(format));
            OwnFiles.State state = ownFiles.stateOf(file);
            if (!ownFiles.force()
                    && state != OwnFiles.State.ABSENT
                    && (!inManifest || state == OwnFiles.State.UNLISTED)) {
                String cause = inManifest
                        ? " has been changed since scanlab generated it"
                        : " exists, and no " + Manifest.FILE_NAME + " says that scanlab generated it";
                throw new ScanlabException(file + cause
                        + ", so it was left alone. Move it, use another folder, or pass --force to replace it.");
            }
            ownFiles.requireReplaceable(file);
        }
        ownFiles.requireReplaceable(folder.resolve(Manifest.FILE_NAME));
    }

    private Map<String, StoredAnswer> workOutAnswers() {
        List<KnownQuestion> questions = spec.generator().questions();
        Map<String, StoredAnswer> answers = new ConcurrentHashMap<>();
        Queue<KnownQuestion> waiting = new ConcurrentLinkedQueue<>(questions);
        Workers workers = new Workers();
        workers.run(Math.min(threads, questions.size()), worker -> {
            for (KnownQuestion next = waiting.poll(); next != null; next = waiting.poll()) {
                if (!workers.shouldStop()) {
                    answers.put(next.name(), StoredAnswer.workOut(next));
                }
            }
        });
        return new TreeMap<>(answers);
    }
}
