package scanlab.benchmarks.answer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes an answer a row at a time, so that an answer larger than memory can be printed. */
public interface RowSink {
    /** Called once, before any row. */
    void start(List<String> columns);

    /** Takes cells as {@link Answer} describes them. The sink may keep the list. */
    void row(List<@Nullable Object> cells);
}
