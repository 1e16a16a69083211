package scanlab.course.notebooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.OptionalInt;
import org.dflib.jjava.jupyter.channels.JupyterConnection;
import org.dflib.jjava.jupyter.kernel.BaseKernel;
import org.dflib.jjava.jupyter.kernel.JupyterIO;
import org.dflib.jjava.jupyter.kernel.KernelConnectionProperties;
import org.dflib.jjava.jupyter.kernel.LanguageInfo;
import org.dflib.jjava.jupyter.kernel.ReplacementOptions;
import org.dflib.jjava.jupyter.kernel.comm.CommManager;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.kernel.display.Renderer;
import org.dflib.jjava.jupyter.kernel.util.StringStyler;
import org.jspecify.annotations.Nullable;

/** A {@link NotebookSession} behind Jupyter's protocol. Jupyter starts one for each open notebook. */
public final class Kernel extends BaseKernel {
    private static final LanguageInfo JAVA = new LanguageInfo.Builder("java")
            .mimetype("text/x-java")
            .fileExtension(".jshell")
            .build();

    private final NotebookSession session;

    private Kernel(NotebookSession session) {
        super(
                "scanlab",
                "1",
                JAVA,
                List.of(),
                /* historyManager= */ null,
                new JupyterIO(UTF_8),
                new CommManager(),
                new Renderer(),
                /* magicParser= */ null,
                /* magicsRegistry= */ null,
                /* extensionsEnabled= */ false,
                new StringStyler.Builder().build());
        this.session = session;
    }

    /** The one argument is the file in which Jupyter names its ports and key. */
    public static void main(String[] args) throws IOException, GeneralSecurityException {
        // A Jupyter that is killed cannot say so, and this JVM may hold gigabytes.
        ProcessHandle.current().parent().ifPresent(jupyter -> {
            var unused = jupyter.onExit().thenRun(() -> System.exit(0));
        });
        Kernel kernel = new Kernel(new NotebookSession(Course.installed(), OptionalInt.empty()));
        JupyterConnection connection =
                new JupyterConnection(KernelConnectionProperties.parse(Files.readString(Path.of(args[0]))));
        kernel.becomeHandlerForConnection(connection);
        connection.connect();
        connection.waitUntilClose();
        System.exit(0);
    }

    @Override
    public @Nullable Object evalRaw(String cell) {
        session.run(cell, this::send);
        return null;
    }

    @Override
    public List<String> formatError(Throwable failure) {
        return String.valueOf(failure.getMessage()).lines().toList();
    }

    @Override
    public void interrupt() {
        try {
            session.interrupt();
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public ReplacementOptions complete(String cell, int cursor) {
        JavaShell.Completions found = session.complete(cell, cursor);
        return new ReplacementOptions(found.names(), found.start(), cursor);
    }

    @Override
    public @Nullable DisplayData inspect(String cell, int cursor, boolean inDetail) {
        return null;
    }

    @Override
    public String isComplete(String cell) {
        return IS_COMPLETE_MAYBE;
    }

    private void send(Output output) {
        if (output instanceof Output.Printed) {
            io.out.print(output.text());
            io.out.flush();
        } else {
            DisplayData data = new DisplayData();
            output.forms().forEach(data::putData);
            display(data);
        }
    }
}
