package scanlab.cli.files;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import scanlab.engine.tools.ColumnChoice;

/** The options that choose columns. */
final class ColumnOptions {
    @Option(names = "--columns", paramLabel = "NAME", split = ",", description = "Take only these columns.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--leave-out", paramLabel = "NAME", split = ",", description = "Take all columns but these.")
    private List<String> leftOut = new ArrayList<>();

    ColumnChoice toChoice() {
        return new ColumnChoice(only, leftOut);
    }
}
