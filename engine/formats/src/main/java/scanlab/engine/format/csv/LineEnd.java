package scanlab.engine.format.csv;

/** What ends a line. */
public enum LineEnd {
    LF,
    CRLF,
    CR;

    /** The kind of the line end whose last byte stands just before {@code next}. */
    public static LineEnd before(byte[] bytes, int next) {
        if (bytes[next - 1] == '\r') {
            return CR;
        }
        return next > 1 && bytes[next - 2] == '\r' ? CRLF : LF;
    }
}
