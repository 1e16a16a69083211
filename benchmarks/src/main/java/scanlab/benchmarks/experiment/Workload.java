package scanlab.benchmarks.experiment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Question;
import scanlab.datagen.DataSet;
import scanlab.datagen.DataSets;
import scanlab.datagen.DataSpec;
import scanlab.datagen.Progress;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;

/** A table that is ready to be asked about: its files, its questions and their right answers. */
public interface Workload {
    /** Makes a workload when a run needs it, which may take a while. */
    interface Maker {
        Workload make(DataOptions options, Set<FileFormat> formats);
    }

    /**
     * What a run says about its data.
     *
     * @param rows empty for each experiment's own default
     * @param folder where generated files are kept
     */
    record DataOptions(OptionalLong rows, long seed, int threads, Path folder, Generator generator) {
        /** Generates in silence. */
        public DataOptions(OptionalLong rows, long seed, int threads, Path folder) {
            this(
                    rows,
                    seed,
                    threads,
                    folder,
                    (spec, formats, into) -> DataSets.ensure(spec, formats, into, threads, Progress.NONE));
        }

        /** For a table whose size the run does not choose. A folder holds one size of each shape, so it gets its own. */
        DataOptions apart(String subfolder) {
            return new DataOptions(OptionalLong.empty(), seed, threads, folder.resolve(subfolder), generator);
        }
    }

    /** Finds or generates the files of a data set. */
    interface Generator {
        DataSet ensure(DataSpec spec, Set<FileFormat> formats, Path folder);
    }

    long rows();

    /** The file with its form and types inferred, so that every contender is told the same. */
    FileSource file(FileFormat format);

    Question question(String name);

    Expectation expectation(String question);

    /**
     * The parameters by which the benchmark {@code AnyCase} finds this table and question again, in a fork.
     *
     * @param scratch a folder for any file that they name
     */
    Map<String, String> parameters(String question, Path scratch) throws IOException;

    /** Where the right answers come from, in words that can follow "checked against". */
    String referee();
}
