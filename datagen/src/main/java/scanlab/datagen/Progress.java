package scanlab.datagen;

import java.nio.file.Path;

/** Hears how generation is going; the library itself prints nothing. A data set that is reused makes no call. */
public interface Progress {
    Progress NONE = new Progress() {};

    /** About this many bytes are about to be written, and the disk has room for them. */
    default void starting(long estimatedBytes) {}

    /** This many rows have been written so far, in every format. */
    default void wrote(long rows) {}

    /** Every row is written, and the expected answers are being worked out. */
    default void answering() {}

    /** A file of the data set being replaced was removed, since its format was not asked for again. */
    default void removed(Path file) {}
}
