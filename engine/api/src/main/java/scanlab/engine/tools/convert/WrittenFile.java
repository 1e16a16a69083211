package scanlab.engine.tools.convert;

import java.nio.file.Path;

/** One file that a conversion made. */
public record WrittenFile(Path path, long rows, long bytes) {}
