package scanlab.course.notebooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import scanlab.engine.format.files.PendingFile;

/** A notebook that has been run from top to bottom, or up to the first cell that failed. It takes no Jupyter. */
public final class LessonRun {
    private final Path file;
    private final Notebook notebook;
    private final LessonPage page = new LessonPage();
    private Optional<String> failure = Optional.empty();

    private LessonRun(Path file) throws IOException {
        this.file = file;
        notebook = Notebook.read(file);
    }

    /** @param rows stands in for the row count that the notebook asks for */
    public static LessonRun of(Course course, Path file, OptionalInt rows) throws IOException {
        LessonRun run = new LessonRun(file);
        try (Session session = new Session(course, rows)) {
            run.runCells(session);
        }
        return run;
    }

    /** Which cell failed and why, if one did. */
    public Optional<String> failure() {
        return failure;
    }

    /** Writes the page into a folder, and returns its path. */
    public Path writePage(Path folder) throws IOException {
        String name = Course.nameOf(file);
        Path target = Files.createDirectories(folder).resolve(name + ".html");
        replace(target, page.toHtml(name));
        return target;
    }

    /** Stores the new outputs in the notebook's own file. */
    public void save() throws IOException {
        replace(file, notebook.toJson());
    }

    private void runCells(Session session) {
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

    private static void replace(Path target, String text) throws IOException {
        try (PendingFile pending = PendingFile.create(target.toAbsolutePath())) {
            pending.stream().write(text.getBytes(UTF_8));
            pending.commit();
        }
    }
}
