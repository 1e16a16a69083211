package scanlab.engine.tools.inspect;

import static scanlab.engine.api.Scanlab.col;
import static scanlab.engine.api.Scanlab.count;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Settings;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.exec.Executor;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;
import scanlab.engine.plan.Plan;
import scanlab.engine.tools.LookalikeKeys;
import scanlab.engine.tools.Progress;
import scanlab.engine.tools.SettledFiles;

/** Profiles every column of a file. Distinct counts are exact: each is a GROUP BY, which spills when it must. */
public final class Inspector {
    /** The columns of one pass share a scan and split the memory. */
    private static final int COLUMNS_PER_PASS = 32;

    private final FileSource file;
    private final Settings settings;
    private final Progress progress;
    private final Set<String> notes = new LinkedHashSet<>();

    private Inspector(FileSource file, Settings settings, Progress progress) {
        this.file = file;
        this.settings = settings;
        this.progress = progress;
    }

    public static Inspection inspect(Path path) {
        return inspect(path, ReadOptions.DEFAULT, Settings.defaults(), Progress.NONE);
    }

    public static Inspection inspect(Path path, ReadOptions options, Settings settings, Progress progress) {
        // Text gets the types that a query would give it. Long decimals in Parquet, which a query refuses, are shown.
        ReadOptions reading = options.withKeepAllDigits(FileSources.formatOf(path) == FileFormat.PARQUET);
        FileSource file = FileSources.open(path, reading)
                .withSettledTypes(settings.execution().threads());
        return new Inspector(file, settings, progress).inspect();
    }

    private Inspection inspect() {
        List<Field> readable = new ArrayList<>();
        for (Field field : file.schema().fields()) {
            if (field.problem() == null) {
                readable.add(field);
            } else {
                notes.add(field.problem());
            }
        }
        notes.addAll(SettledFiles.notesOnText(file, new Schema(readable).names()));
        long rows = SettledFiles.rowsOf(file);
        progress.begin("inspecting", rows * ((readable.size() + COLUMNS_PER_PASS - 1) / COLUMNS_PER_PASS));
        List<ColumnProfile> profiles = new ArrayList<>();
        for (int first = 0; first < readable.size(); first += COLUMNS_PER_PASS) {
            List<Field> fields = readable.subList(first, Math.min(readable.size(), first + COLUMNS_PER_PASS));
            for (ColumnTally tally : tally(fields)) {
                ColumnProfile profile = tally.profile();
                profiles.add(profile);
                lookalikes(tally, profile.field().name()).ifPresent(notes::add);
            }
        }
        return new Inspection(file, file.path().toFile().length(), rows, profiles, List.copyOf(notes));
    }

    private List<ColumnTally> tally(List<Field> fields) {
        List<ColumnTally> tallies = fields.stream().map(ColumnTally::new).toList();
        LazyTable all = SettledFiles.scan(file, settings);
        List<LazyTable> questions = new ArrayList<>();
        List<Consumer<Segment>> consumers = new ArrayList<>();
        questions.add(SettledFiles.select(all, new Schema(fields).names()));
        consumers.add(segment -> {
            for (int column = 0; column < tallies.size(); column++) {
                tallies.get(column).addRows(segment, column);
            }
            progress.advance(segment.rows());
        });
        for (int column = 0; column < fields.size(); column++) {
            questions.add(all.select(col(fields.get(column).name()).as("value"))
                    .groupBy("value")
                    .agg(count()));
            consumers.add(tallies.get(column)::addGroups);
        }
        List<Plan> plans = questions.stream()
                .map(question -> settings.optimizer().optimize(question.plan()))
                .toList();
        notes.addAll(
                Executor.runAll(plans, all.settings().execution(), consumers).notes());
        return tallies;
    }

    private Optional<String> lookalikes(ColumnTally tally, String column) {
        if (!tally.mayHaveLookalikes()) {
            return Optional.empty();
        }
        Optional<List<String>> few = tally.distinctTexts();
        return few.isPresent()
                ? LookalikeKeys.noteOn(column, few.get())
                : new FoldedColumn(file, file.schema().indexOf(column)).noteOnLookalikes(settings);
    }
}
