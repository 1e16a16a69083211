package scanlab.benchmarks.results;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import scanlab.benchmarks.host.Jvm;
import scanlab.benchmarks.host.Processor;

/** The computer and JDK that a run was measured on. */
public record Machine(String cpu, int cores, long memoryBytes, String os, String jdk) {
    /** This computer, with the JDK that does the measured work. */
    public static Machine with(Jvm jvm) {
        return new Machine(
                Processor.name(),
                Runtime.getRuntime().availableProcessors(),
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                jvm.name());
    }

    /** The value on a {@code name: value} line of a file under /proc. Empty on other systems. */
    public static Optional<String> linuxFact(String file, String name) {
        try (Stream<String> lines = Files.lines(Path.of(file))) {
            return lines.filter(line -> line.startsWith(name))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst();
        } catch (IOException | UncheckedIOException absent) {
            return Optional.empty();
        }
    }

    /** The most memory that a running process has held. Known on Linux only. */
    public static OptionalLong peakBytesOf(long pid) {
        return linuxFact("/proc/" + pid + "/status", "VmHWM").stream()
                .mapToLong(size -> 1024 * Long.parseLong(size.replace("kB", "").strip()))
                .findFirst();
    }
}
