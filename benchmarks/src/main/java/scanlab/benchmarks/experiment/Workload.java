package scanlab.benchmarks.experiment;

import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Question;
import scanlab.datagen.DataSet;
import scanlab.datagen.DataSpec;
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
     * @param generator finds or generates the files of a data set
     */
    record DataOptions(
            OptionalLong rows, long seed, int threads, BiFunction<DataSpec, Set<FileFormat>, DataSet> generator) {}

    long rows();

    /** The file with its form and types settled, so that every contender is told the same. */
    FileSource file(FileFormat format);

    Question question(String name);

    Expectation expectation(String question);

    /** Where the right answers come from, in words that can follow "checked against". */
    String referee();
}
