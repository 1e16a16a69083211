package scanlab.engine.column;

import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/**
 * One column of a schema.
 *
 * @param problem why the column cannot be read (it is nested, its dates could be in either order). Only a question
 *     that uses the column fails, and with this message.
 * @param whyText for a text column, the first value that kept it from being a number. Type errors quote it.
 * @param content whether a text column is text only for want of a better type
 * @param numberType for text that may be labels or numbers, such as 1.1 and 1.10, the type that arithmetic casts it to
 */
public record Field(
        String name,
        DataType type,
        @Nullable String problem,
        @Nullable String whyText,
        Content content,
        @Nullable DataType numberType) {

    public enum Content {
        /** What its type says. */
        PLAIN,
        /** Numbers or dates, but for a few values such as n/a. Ordering it as text would put 9 above 10. */
        MOSTLY_TYPED,
        /** Nothing to take a type from, so it counts as NULL wherever another type is needed. */
        NO_VALUES
    }

    public Field(String name, DataType type, @Nullable String problem, @Nullable String whyText, Content content) {
        this(name, type, problem, whyText, content, null);
    }

    public Field(String name, DataType type, @Nullable String problem, @Nullable String whyText) {
        this(name, type, problem, whyText, Content.PLAIN);
    }

    public Field(String name, DataType type) {
        this(name, type, null, null);
    }

    /** The same column under another name. */
    public Field withName(String newName) {
        return new Field(newName, type, problem, whyText, content, numberType);
    }

    /** The same column with another type. */
    public Field withType(DataType newType) {
        return new Field(name, newType, problem, whyText, content, numberType);
    }

    /** The same column, marked as unreadable for this reason. */
    public Field withProblem(String newProblem) {
        return new Field(name, type, newProblem, whyText, content, numberType);
    }

    /** The same text column, which arithmetic takes as this type. */
    public Field withNumberType(@Nullable DataType newNumberType) {
        return new Field(name, type, problem, whyText, content, newNumberType);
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
