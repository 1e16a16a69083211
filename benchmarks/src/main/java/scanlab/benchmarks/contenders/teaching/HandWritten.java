package scanlab.benchmarks.contenders.teaching;

import java.util.Optional;
import java.util.function.Function;
import scanlab.benchmarks.contenders.shared.Tasks;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.format.FileSource;

/**
 * A contender that is two loops, one for each question.
 *
 * @param <T> the form in which it keeps the orders
 */
public abstract class HandWritten<T> implements Contender {
    private final String name;
    private final Function<FileSource, T> loader;

    HandWritten(String name, Function<FileSource, T> loader) {
        this.name = name;
        this.loader = loader;
    }

    abstract Result invoice(T orders, String capital);

    abstract Result bkash(T orders);

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final boolean isHandWritten(Task task) {
        return true;
    }

    @Override
    public final boolean isSingleThreaded(String variant) {
        return true;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return Tasks.refusalOf(() -> {
            Tasks.requireVariant(task, BEST);
            Lesson.require(task);
        });
    }

    @Override
    public final Session open(Task task) {
        Lesson.require(task);
        T orders = loader.apply(Tasks.settled(task).file());
        String capital = Lesson.capital(task);
        return Lesson.isInvoice(task) ? () -> invoice(orders, capital) : () -> bkash(orders);
    }
}
