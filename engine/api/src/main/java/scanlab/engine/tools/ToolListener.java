package scanlab.engine.tools;

/** Hears what a tool is doing. Calls come one at a time, though not always from one thread. */
public interface ToolListener {
    ToolListener NONE = new ToolListener() {};

    /** A pass over this many rows begins. */
    default void begin(String activity, long rows) {}

    /** This many more rows of the pass are done. */
    default void advance(long rows) {}

    /** Something that the user should hear. */
    default void note(String sentence) {}
}
