package scanlab.benchmarks.timing;

import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.files.FileSources;

/**
 * A case in the plain form in which it can travel to a fork.
 *
 * @param contenderHome the jar or folder of the contender's class, which for a guest is not on the class path
 * @param pinned the file's settled form and types
 */
record ForkOrder(
        String contenderClass,
        URL contenderHome,
        String question,
        List<String> statements,
        String file,
        String pinned,
        boolean inMemory,
        String variant,
        int threads,
        long memoryBytes,
        @Nullable URI master,
        Expectation expectation,
        long slowCallNanos)
        implements Serializable {

    static ForkOrder of(Contender contender, Task task, Expectation expectation, Preset preset) {
        return new ForkOrder(
                contender.getClass().getName(),
                contender.getClass().getProtectionDomain().getCodeSource().getLocation(),
                task.question().name(),
                task.question().statements(),
                task.file().path().toAbsolutePath().toString(),
                FileSources.pin(task.file()),
                task.inMemory(),
                task.variant(),
                task.threads(),
                task.options().memoryBytes(),
                task.master(),
                expectation,
                preset.slowCall().toNanos());
    }

    Contender contender() throws ReflectiveOperationException {
        ClassLoader loader = new URLClassLoader(new URL[] {contenderHome}, ForkOrder.class.getClassLoader());
        Constructor<? extends Contender> constructor = Class.forName(contenderClass, true, loader)
                .asSubclass(Contender.class)
                .getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    Task task() {
        ExecOptions options = ExecOptions.defaults().withThreads(threads).withMemoryBytes(memoryBytes);
        return new Task(
                new Question(question, statements),
                FileSources.reopen(Path.of(file), pinned),
                inMemory,
                variant,
                options,
                master);
    }
}
