package scanlab.benchmarks.contenders;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.contenders.shared.Tasks;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.source.Workers;

/**
 * The floor: it reads all the file's bytes, on all threads, and looks at none. Its answer is their count. No contender
 * that needs the whole file can be faster; one that needs a few columns of Parquet can.
 */
public final class ReadBytesContender implements Contender {
    public static final String NAME = "read-bytes";

    /** Small enough to stay in the processor's cache. */
    private static final int BLOCK_BYTES = 128 * 1024;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return Tasks.refusalOf(() -> {
            Tasks.requireVariant(task, BEST);
            Tasks.requireFile(task, NAME);
        });
    }

    @Override
    public Session open(Task task) {
        List<ByteBuffer> buffers = Stream.generate(() -> ByteBuffer.allocateDirect(BLOCK_BYTES))
                .limit(task.threads())
                .toList();
        return () -> {
            AtomicLong nextBlock = new AtomicLong();
            LongAdder bytes = new LongAdder();
            try (FileChannel file = FileChannel.open(task.file().path())) {
                new Workers()
                        .run(task.threads(), worker -> bytes.add(readBlocks(file, nextBlock, buffers.get(worker))));
            }
            Result count = () -> Answer.ofValue("bytes", bytes.sum());
            return count.withBytesRead(bytes.sum());
        };
    }

    private static long readBlocks(FileChannel file, AtomicLong nextBlock, ByteBuffer buffer) {
        long total = 0;
        try {
            do {
                long start = nextBlock.getAndAdd(BLOCK_BYTES);
                buffer.clear();
                while (buffer.hasRemaining() && file.read(buffer, start + buffer.position()) > 0) {
                    // A read may stop short of the block's end.
                }
                total += buffer.position();
            } while (!buffer.hasRemaining());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return total;
    }
}
