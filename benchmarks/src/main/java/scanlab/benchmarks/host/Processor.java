package scanlab.benchmarks.host;

import java.util.Optional;
import java.util.OptionalInt;
import jdk.incubator.vector.IntVector;

/** The processor, of which Java itself tells only the family. */
public final class Processor {
    private Processor() {}

    /** Such as {@code Apple M2}, or else the family, such as {@code aarch64}. */
    public static String name() {
        String system = System.getProperty("os.name");
        Optional<String> name;
        if (system.startsWith("Windows")) {
            name = Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER"));
        } else if (system.startsWith("Mac")) {
            name = Program.outputOf("sysctl", "-n", "machdep.cpu.brand_string");
        } else {
            name = Program.outputOf("lscpu").flatMap(facts -> Program.find("^\\s*Model name: *(\\w.*)$", facts));
        }
        return name.orElse(System.getProperty("os.arch"));
    }

    /** How many bits one SIMD instruction works on. Empty in a JVM that was started without the Vector API. */
    public static OptionalInt simdBits() {
        try {
            return OptionalInt.of(IntVector.SPECIES_PREFERRED.vectorBitSize());
        } catch (NoClassDefFoundError moduleNotAdded) {
            return OptionalInt.empty();
        }
    }
}
