package scanlab.cli.files;

import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import scanlab.engine.api.Settings;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.optimizer.Optimizer;

/** The threads, memory and disk that a command may use. */
final class ResourceOptions {
    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "The most threads to use. Default: one for each core, as far as the heap has room.")
    private int threads = ExecOptions.defaults().threads();

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "The most memory for groups and sorts, such as 512m or 2g. Default: a share of the heap.")
    private long memoryBytes = Long.MAX_VALUE;

    @Option(
            names = "--spill-dir",
            paramLabel = "DIR",
            description = "Where work that passes --memory is written for a while. Default: the temporary folder.")
    private Path spillDirectory = ExecOptions.defaults().spillDirectory();

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // picocli sets it
    private CommandSpec command;

    ExecOptions toExecOptions() {
        return ExecOptions.defaults()
                .withNotices(sentence -> command.commandLine().getErr().println("Note: " + sentence))
                .withThreads(threads)
                .withMemoryBytes(memoryBytes)
                .withSpillDirectory(spillDirectory);
    }

    Settings toSettings() {
        return new Settings(toExecOptions(), Optimizer.standard());
    }
}
