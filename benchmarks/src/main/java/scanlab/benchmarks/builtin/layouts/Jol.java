package scanlab.benchmarks.builtin.layouts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import org.openjdk.jol.info.GraphStats;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/** The sizes of objects in this JVM, as JOL (Java Object Layout) measures them. */
public final class Jol {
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

    /**
     * The same as {@link #behind}, for Strings or boxed numbers where equal cells are either all one object or all apart.
     * JOL's walk takes 1.5 microseconds an object, half a minute for a table, so it weighs one cell of each kind.
     */
    static long behindCells(Object[] cells) {
        Map<Object, Object> firsts = new HashMap<>();
        Map<Object, Long> sizes = new HashMap<>();
        long bytes = 0;
        for (Object cell : cells) {
            if (firsts.putIfAbsent(cell, cell) != cell) {
                bytes += sizes.computeIfAbsent(cell instanceof String ? cell : cell.getClass(), kind -> deep(cell));
            }
        }
        return bytes;
    }

    /** The bytes of one field of this type. */
    static long field(Class<?> type) {
        return JVM.sizeOfField(type.getName());
    }

    /** JOL prints to standard output about ways of measuring that it cannot use, and does not need for sizes. */
    private static VirtualMachine startQuietly() {
        // The JVM does not give out the offsets of a record's fields.
        System.setProperty("jol.magicFieldOffset", "true");
        // JOL would attach an agent and a debugger to this JVM. The offsets of fields tell it all that sizes need.
        System.setProperty("jol.skipDynamicAttach", "true");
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
