package scanlab.benchmarks.builtin.writing;

import java.io.IOException;
import java.util.Locale;
import scanlab.benchmarks.builtin.engine.EngineContender;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.api.LazyTable;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.format.parquet.Codec;

/**
 * Parquet with the codec that the variant names. From a table in memory, the timed call writes the file. From a file,
 * the set-up writes a copy and the timed call asks the copy.
 */
public final class WithCodec extends BuiltInContender {

    public WithCodec() {
        super(EngineContender.NAME);
    }

    @Override
    public Session open(Task task) throws IOException {
        Codec codec = Codec.valueOf(task.variant().toUpperCase(Locale.ROOT));
        WriteOptions options = new WriteOptions(codec, WriteOptions.DEFAULT_ROW_GROUP_ROWS, task.threads());
        LazyTable input = EngineContender.scan(task);
        ScratchFile copy = new ScratchFile(task);
        if (task.inMemory()) {
            LazyTable table = input.collect().lazy().with(input.settings());
            return copy.timeWriting(() -> table.write(copy.path(), options), () -> {});
        }
        input.write(copy.path(), options);
        return copy.timeAsking();
    }
}
