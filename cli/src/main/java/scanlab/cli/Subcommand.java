package scanlab.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of scanlab's. It returns its exit code. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it
    protected CommandSpec spec;

    /** Standard output, for the answer alone. */
    protected final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Standard error, for all else. */
    protected final PrintWriter messages() {
        return spec.commandLine().getErr();
    }

    protected final void note(String sentence) {
        messages().println("Note: " + sentence);
    }
}
