package scanlab.cli.bench;

import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.StringJoiner;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import scanlab.benchmarks.timing.ForkFlags;
import scanlab.engine.sql.SqlQuery;

/** A command as it goes into results. People share those, so each path is cut to its last name, and no host is named. */
final class RecordedCommand {
    private RecordedCommand() {}

    static String of(CommandSpec command) {
        StringJoiner words = new StringJoiner(" ").add(command.qualifiedName());
        for (ArgSpec argument :
                new LinkedHashSet<>(command.commandLine().getParseResult().matchedArgs())) {
            for (String value : argument.originalStringValues()) {
                if (argument instanceof OptionSpec option) {
                    words.add(option.longestName());
                }
                if (argument.arity().max() > 0) {
                    words.add(quoted(withoutFolder(argument, value)));
                }
            }
        }
        return words.toString();
    }

    private static String withoutFolder(ArgSpec argument, String value) {
        if (argument instanceof OptionSpec option && option.longestName().equals("--sql")) {
            return SqlQuery.parse(value).withTables(RecordedCommand::lastName);
        }
        if (argument instanceof OptionSpec option && option.longestName().equals("--jvm-args")) {
            return String.join(" ", ForkFlags.fitToShare(ForkFlags.of(value).given()));
        }
        if (argument.type() == URI.class) {
            return "MASTER";
        }
        return argument.type() == Path.class ? lastName(value) : value;
    }

    private static String lastName(String path) {
        return Objects.toString(Path.of(path).getFileName(), ".");
    }

    private static String quoted(String word) {
        return word.matches("[\\w.,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
