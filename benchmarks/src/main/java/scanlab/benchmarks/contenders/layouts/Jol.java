package scanlab.benchmarks.contenders.layouts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.openjdk.jol.info.GraphStats;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/** The sizes of objects in this JVM, as JOL (Java Object Layout) measures them. */
public final class Jol {
    /** These let JOL ask the JVM for each object's size. Without them it works the same size out, far more slowly. */
    public static final List<String> FORK_FLAGS =
            List.of("-Djdk.attach.allowAttachSelf=true", "-XX:+EnableDynamicAgentLoading");

    private static final VirtualMachine JVM = startQuietly();

    private Jol() {}

    /** The object alone: its header, its fields or elements, and padding. A reference counts as a reference. */
    public static long shallow(Object object) {
        return JVM.sizeOf(object);
    }

    /** The object and all that can be reached from it, each counted once. */
    public static long deep(Object object) {
        return GraphStats.parseInstance(object).totalSize();
    }

    /** What the elements reach, without the array that holds them. */
    public static long behind(Object[] references) {
        return deep(references) - shallow(references);
    }

    /** The bytes of one field of this type. */
    static long field(Class<?> type) {
        return JVM.sizeOfField(type.getName());
    }

    /** JOL prints to standard output about ways of measuring that it cannot use, and does not need for sizes. */
    private static VirtualMachine startQuietly() {
        // The JVM does not give out the offsets of a record's fields.
        System.setProperty("jol.magicFieldOffset", "true");
        // This would start a debugger in a second process, to learn addresses.
        System.setProperty("jol.skipHotspotSAAttach", "true");
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            return VM.current();
        } finally {
            System.setOut(out);
        }
    }
}
