package scanlab.course.notebooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.files.Fingerprint;
import scanlab.engine.format.files.PendingFile;

/** A notebook that has been run from top to bottom, or up to the first cell that failed. It takes no Jupyter. */
public final class LessonRun {
    private final Path file;
    private final String fingerprintAsRead;
    private final Notebook notebook;
    private final LessonPage page = new LessonPage();
    private Optional<String> failure = Optional.empty();

    private LessonRun(Path file) throws IOException {
        this.file = file;
        fingerprintAsRead = Fingerprint.of(file);
        notebook = Notebook.read(file);
    }

    /** @param rows stands in for the row count that the notebook asks for */
    public static LessonRun of(Course course, Path file, OptionalInt rows) throws IOException {
        LessonRun run = new LessonRun(file);
        try (NotebookSession session = new NotebookSession(course, rows)) {
            run.runCells(session);
        }
        return run;
    }

    /** Which cell failed and why, if one did. */
    public Optional<String> failure() {
        return failure;
    }

    /** Stores the new outputs in the notebook's own file, unless that has been edited since it was read. */
    public void save() throws IOException {
        try (PendingFile pending = PendingFile.create(file.toAbsolutePath())) {
            pending.stream().write(notebook.toJson().getBytes(UTF_8));
            if (!Fingerprint.of(file).equals(fingerprintAsRead)) {
                throw new ScanlabException(
                        file + " was changed while it ran, so it was left alone. Run it again to store its outputs.");
            }
            pending.commit();
        }
    }

    Path file() {
        return file;
    }

    String toHtml() throws IOException {
        return page.toHtml(Course.nameOf(file));
    }

    private void runCells(NotebookSession session) {
        int number = 0;
        for (Notebook.Cell cell : notebook.cells()) {
            if (!cell.isCode()) {
                page.addText(cell.source());
                continue;
            }
            number++;
            List<Output> outputs = new ArrayList<>();
            try {
                session.run(cell.source(), output -> append(outputs, output));
            } catch (CellFailure failed) {
                failure = Optional.of(
                        "Code cell " + number + " of " + file.getFileName() + " failed: " + failed.getMessage());
            }
            cell.store(number, outputs);
            page.addCode(cell.source(), outputs);
            if (failure.isPresent()) {
                page.addFailure(failure.get());
                return;
            }
        }
    }

    /** Printed text arrives in pieces that depend on timing. Joined, it is stored the same way in every run. */
    private static void append(List<Output> outputs, Output next) {
        int last = outputs.size() - 1;
        if (next instanceof Output.Printed && last >= 0 && outputs.get(last) instanceof Output.Printed before) {
            outputs.set(last, new Output.Printed(before.text() + next.text()));
        } else {
            outputs.add(next);
        }
    }
}
