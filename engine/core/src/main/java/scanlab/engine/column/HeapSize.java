package scanlab.engine.column;

/** Sizes of objects on a 64-bit JVM with compressed pointers, the default below a 32 GB heap. */
final class HeapSize {
    private static final int OBJECT_HEADER = 12;
    private static final int ARRAY_HEADER = 16;
    private static final int ALIGNMENT = 8;
    public static final int REFERENCE = 4;

    private HeapSize() {}

    public static long ofObject(int fieldBytes) {
        return aligned(OBJECT_HEADER + fieldBytes);
    }

    public static long ofArray(long length, int elementBytes) {
        return aligned(ARRAY_HEADER + length * elementBytes);
    }

    private static long aligned(long bytes) {
        return (bytes + ALIGNMENT - 1) & -ALIGNMENT;
    }
}
