package scanlab.benchmarks.builtin.writing;

import java.io.IOException;
import scanlab.benchmarks.builtin.engine.EngineContender;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.format.parquet.Codec;
import scanlab.engine.tools.InferredFiles;
import scanlab.engine.tools.convert.ConvertOptions;
import scanlab.engine.tools.convert.Converter;

/**
 * All that {@code scanlab convert --codec zstd} does: the pass that infers the types, the writing and the verification.
 * The variants are {@code blocks-of-ROWS} and {@code unverified}.
 */
public final class Converting extends BuiltInContender {
    public static final String BLOCKS_OF = "blocks-of-";
    public static final String UNVERIFIED = "unverified";

    public Converting() {
        super(EngineContender.NAME);
    }

    @Override
    protected void requireAble(Task task) {
        require(
                InferredFiles.rowsOf(task.file()) > 0,
                "a CSV file of no rows gives its columns no types, so the output cannot be asked.");
    }

    @Override
    public Session open(Task task) throws IOException {
        String variant = task.variant();
        ConvertOptions options = ConvertOptions.defaults()
                .withSettings(EngineContender.settingsOf(task))
                .withCodec(Codec.ZSTD)
                .withForce(true)
                .withVerification(!variant.equals(UNVERIFIED))
                .withBlockRows(
                        variant.startsWith(BLOCKS_OF)
                                ? Integer.parseInt(variant.substring(BLOCKS_OF.length()))
                                : ConvertOptions.DEFAULT_BLOCK_ROWS);
        ScratchFile output = new ScratchFile(task);
        return output.timeWriting(() -> Converter.convert(task.file().path(), output.path(), options), () -> {});
    }
}
