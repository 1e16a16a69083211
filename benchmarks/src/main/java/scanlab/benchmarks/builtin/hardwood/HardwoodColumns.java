package scanlab.benchmarks.builtin.hardwood;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hardwood's batch API, under its own method names. Hardwood is built for Java 21, so a compiler for 17 cannot read its
 * classes, and they are called by reflection. That costs a few calls for each batch of thousands of rows.
 */
final class HardwoodColumns implements AutoCloseable {
    /** Held, since a logger that is collected forgets its level. */
    private static final Logger LOG = Logger.getLogger("dev.hardwood");

    private final AutoCloseable file;
    private final AutoCloseable readers;

    /** @param pool from {@link #pool} */
    HardwoodColumns(Path path, AutoCloseable pool, String... columns) throws ReflectiveOperationException {
        Object input = call("InputFile", "of", null, path);
        file = (AutoCloseable) call("reader.ParquetFileReader", "open", null, input, pool);
        Object projection = call("schema.ColumnProjection", "columns", null, (Object) columns);
        readers = (AutoCloseable) call("reader.ParquetFileReader", "columnReaders", file, projection);
    }

    /** The threads that decode pages. */
    static AutoCloseable pool(int threads) throws ReflectiveOperationException {
        LOG.setLevel(Level.WARNING);
        return (AutoCloseable) Class.forName("dev.hardwood.HardwoodContext")
                .getMethod("create", int.class)
                .invoke(null, threads);
    }

    boolean nextBatch() throws ReflectiveOperationException {
        return (Boolean) call("reader.ColumnReaders", "nextBatch", readers);
    }

    int getRecordCount() throws ReflectiveOperationException {
        return (Integer) call("reader.ColumnReaders", "getRecordCount", readers);
    }

    int[] getInts(String column) throws ReflectiveOperationException {
        return (int[]) ofColumn(column, "getInts");
    }

    /** The texts of the batch, end to end. */
    byte[] getBinaryValues(String column) throws ReflectiveOperationException {
        return (byte[]) ofColumn(column, "getBinaryValues");
    }

    /** Where each text starts, and then where the last ends. */
    int[] getBinaryOffsets(String column) throws ReflectiveOperationException {
        return (int[]) ofColumn(column, "getBinaryOffsets");
    }

    @Override
    public void close() throws Exception {
        try (file) {
            readers.close();
        }
    }

    private Object ofColumn(String column, String method) throws ReflectiveOperationException {
        return call("reader.ColumnReader", method, call("reader.ColumnReaders", "getColumnReader", readers, column));
    }

    private static Object call(String type, String name, @Nullable Object target, Object... arguments)
            throws ReflectiveOperationException {
        for (Method method : Class.forName("dev.hardwood." + type).getMethods()) {
            if (method.getName().equals(name) && accepts(method.getParameterTypes(), arguments)) {
                return method.invoke(target, arguments);
            }
        }
        throw new NoSuchMethodException(type + "." + name);
    }

    private static boolean accepts(Class<?>[] types, Object[] arguments) {
        return types.length == arguments.length
                && IntStream.range(0, types.length).allMatch(at -> types[at].isInstance(arguments[at]));
    }
}
