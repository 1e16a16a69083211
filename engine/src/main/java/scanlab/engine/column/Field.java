package scanlab.engine.column;

import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/**
 * One column of a schema.
 *
 * @param problem why the column cannot be read (it is nested, its dates could be in either order). Only a question
 *     that uses the column fails, and with this message.
 * @param whyText for a text column, the first value that kept it from being a number. Type errors quote it.
 */
public record Field(
        String name,
        DataType type,
        @Nullable String problem,
        @Nullable String whyText) {
    public Field(String name, DataType type) {
        this(name, type, null, null);
    }

    public Field withName(String newName) {
        return new Field(newName, type, problem, whyText);
    }

    /** Returns this field, or throws its problem. */
    public Field requireReadable() {
        if (problem != null) {
            throw new ScanlabException(problem);
        }
        return this;
    }

    @Override
    public String toString() {
        return name + " " + type;
    }
}
