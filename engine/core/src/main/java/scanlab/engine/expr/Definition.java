package scanlab.engine.expr;

import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;

/**
 * All that the engine needs to know of a function: the types, and what it does to one row.
 *
 * @param body is never given a null, which makes the result null by itself
 */
public record Definition(Signature signature, Body body) {
    /** Chooses the types for a call. */
    public interface Signature {
        /** For each argument the type that it must be converted to, and then that of the result. */
        List<DataType> of(List<DataType> given, ZoneId zone);
    }

    /** Takes and gives the objects listed in {@code JavaValues}. */
    public interface Body {
        /** No argument is null: a row that has one gives null without a call. */
        @Nullable
        Object apply(List<Object> arguments, DataType result);
    }

    /** A signature that never varies, but for arguments that are left off its end. */
    static Signature fixed(DataType result, DataType... parameters) {
        return (given, zone) -> Stream.concat(Stream.of(parameters).limit(given.size()), Stream.of(result))
                .toList();
    }
}
