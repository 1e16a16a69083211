package scanlab.engine.format.csv.scan;

/**
 * A fault at some byte of a block. A worker that has only guessed where its rows start may meet one that is not there,
 * so the line is counted, and the user told, only once the start is sure.
 */
public final class Malformed extends Exception {
    public final int position;
    public final String reason;

    public Malformed(int position, String reason) {
        super(reason, null, false, false);
        this.position = position;
        this.reason = reason;
    }
}
