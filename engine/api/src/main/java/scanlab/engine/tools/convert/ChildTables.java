package scanlab.engine.tools.convert;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;
import scanlab.engine.format.files.OwnFiles;
import scanlab.engine.format.files.PendingFile;
import scanlab.engine.tools.OutputGuard;

/**
 * The files that hold an output's lists. They point at its rows by number, so one that an earlier conversion left would
 * point at the wrong rows of a new output. It is removed if {@link OwnFiles} allows that; if not, the conversion stops.
 */
final class ChildTables {
    private static final String PARENT_ROW = "parent_row";

    private final Target output;
    private final Path input;
    private final boolean force;
    private final OwnFiles own;

    ChildTables(Target output, Path input, boolean force) {
        this.output = output;
        this.input = input;
        this.force = force;
        own = new OwnFiles("lists of " + output.path().getFileName(), force);
    }

    /** The earlier files that writing these would leave wrong. Throws if one of them may not be removed. */
    List<Path> staleAfter(List<Path> written) {
        List<Path> stale = new ArrayList<>();
        String[] names = requireNonNull(output.path().toAbsolutePath().getParent())
                .toFile()
                .list();
        findChildren(
                output.stem(),
                names == null ? List.of() : Stream.of(names).sorted().toList(),
                written,
                stale);
        stale.forEach(this::requireRemovable);
        // Rows of nothing but lists get no main file, and then the earlier one is as wrong as a child would be.
        if (!written.isEmpty() && !written.contains(output.path()) && Files.isRegularFile(output.path())) {
            OutputGuard.require(output.path(), input, force);
            stale.add(output.path());
        }
        return stale;
    }

    void remove(Path stale) {
        own.delete(stale);
    }

    /** Gives a file its name. A child is listed too, so that a later conversion knows it. */
    void commit(PendingFile file, Path path) {
        if (path.equals(output.path())) {
            file.commit();
        } else {
            own.commit(file);
        }
    }

    /** Goes down from parent to child, so that the children of {@code orders.2024.csv} are not taken for those of {@code orders.csv}. */
    private void findChildren(String stem, List<String> names, List<Path> written, List<Path> stale) {
        Pattern child = Pattern.compile("(" + Pattern.quote(stem) + "\\.[^.]+)" + Pattern.quote(output.extension()));
        for (String name : names) {
            Matcher match = child.matcher(name);
            if (!match.matches()) {
                continue;
            }
            Path file = output.path().resolveSibling(name);
            if (written.contains(file) || isChild(file)) {
                if (!written.contains(file)) {
                    stale.add(file);
                }
                findChildren(match.group(1), names, written, stale);
            }
        }
    }

    private boolean isChild(Path file) {
        if (own.stateOf(file) != OwnFiles.State.UNLISTED) {
            return true;
        }
        try {
            return FileSources.open(file, ReadOptions.DEFAULT).schema().names().indexOf(PARENT_ROW) == 0;
        } catch (ScanlabException noTable) {
            return false;
        }
    }

    /** {@code --force} speaks of the files that are written. It does not reach the user's work in another. */
    private void requireRemovable(Path stale) {
        String wrong =
                stale + " holds the lists of an earlier " + output.path() + ", and would point at the wrong rows.";
        OwnFiles.State state = own.stateOf(stale);
        if (state != OwnFiles.State.UNCHANGED) {
            throw new ScanlabException(wrong
                    + (state == OwnFiles.State.CHANGED
                            ? " It has been changed since scanlab wrote it"
                            : " scanlab has no record of writing it")
                    + ", so it was left alone. Move or delete it, or name another output.");
        }
        if (!force) {
            throw new ScanlabException(wrong + " Name another output, or pass --force to remove it.");
        }
        OutputGuard.require(stale, input, force);
    }
}
