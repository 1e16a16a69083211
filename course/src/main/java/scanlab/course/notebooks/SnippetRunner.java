package scanlab.course.notebooks;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import jdk.jshell.execution.LocalExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import org.jspecify.annotations.Nullable;

/**
 * Runs JShell's compiled snippets in this JVM, and keeps what each returned or threw. Left alone, JShell would turn
 * every value into text, even a list of five million orders, and might wait for pool threads that a snippet started.
 * So JShell is given only {@link #waitForSnippet} to call, and the snippet runs on a thread of ours.
 */
public final class SnippetRunner extends LocalExecutionControl implements ExecutionControlProvider {
    private static final int POLITE_TRIES = 10;
    private static final long MILLIS_A_TRY = 100;

    /** From this version on, JShell compiles a check into every loop, and {@link Thread#stop} is gone. */
    private static final int FIRST_JDK_THAT_STOPS_LOOPS = 20;

    private static volatile Runnable pending = () -> {};

    private final ThreadGroup group = Thread.currentThread().getThreadGroup();
    private volatile @Nullable Thread running;
    private Outcome outcome = Outcome.NOTHING;

    record Outcome(@Nullable Object value, @Nullable Throwable thrown) {
        static final Outcome NOTHING = new Outcome(null, null);
    }

    SnippetRunner() {}

    /** Public because JShell calls it by reflection. */
    public static void waitForSnippet() {
        pending.run();
    }

    @Override
    public String name() {
        return "scanlab";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
        return this;
    }

    @Override
    protected String invoke(Method snippet) throws Exception {
        CompletableFuture<Outcome> done = new CompletableFuture<>();
        Thread thread = new Thread(group, () -> done.complete(call(snippet)), "cell");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((unused, thrown) -> done.complete(new Outcome(null, thrown)));
        pending = () -> {
            running = thread;
            thread.start();
            done.join();
        };
        super.invoke(SnippetRunner.class.getMethod("waitForSnippet"));
        outcome = done.join();
        return "";
    }

    /** What the last snippet gave, once. */
    Outcome takeOutcome() {
        Outcome taken = outcome;
        outcome = Outcome.NOTHING;
        return taken;
    }

    /** Asks first, so that the engine and JMH can clean up, and then stops a loop that does not listen. */
    @SuppressWarnings({"deprecation", "removal"}) // before JDK 20 nothing else ends a loop
    void interrupt(Runnable cancelNativeCall) throws InterruptedException {
        Thread thread = running;
        if (thread == null) {
            return;
        }
        thread.interrupt();
        // A cancel that comes just before its call has begun is lost, so it is repeated.
        for (int tries = 0; tries < POLITE_TRIES && thread.isAlive(); tries++) {
            cancelNativeCall.run();
            thread.join(MILLIS_A_TRY);
        }
        if (!thread.isAlive()) {
            return;
        }
        if (Runtime.version().feature() < FIRST_JDK_THAT_STOPS_LOOPS) {
            thread.stop();
            return;
        }
        try {
            stop();
        } catch (InternalException | EngineTerminationException endedMeanwhile) {
            // There is nothing left to stop.
        }
    }

    private static Outcome call(Method snippet) {
        try {
            return new Outcome(snippet.invoke(null), null);
        } catch (InvocationTargetException wrapper) {
            return new Outcome(null, wrapper.getCause());
        } catch (IllegalAccessException unreachable) {
            return new Outcome(null, unreachable);
        }
    }
}
