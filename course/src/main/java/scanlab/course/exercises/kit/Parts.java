package scanlab.course.exercises.kit;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** For exercises in which a chunk is boiled down to a part of the student's own design. */
public final class Parts {
    private Parts() {}

    /** Calls {@code summarize}, and refuses a part that could hold the chunk itself. */
    public static Object summarize(Attempt attempt, Object chunk) {
        Object part = attempt.call(Object.class, "summarize", chunk);
        for (Field field : part.getClass().getDeclaredFields()) {
            boolean isNumber = field.getType().isPrimitive() || Number.class.isAssignableFrom(field.getType());
            if (!isNumber && !Modifier.isStatic(field.getModifiers())) {
                throw new Mistake("A Part may hold only plain numbers, and yours has the "
                        + field.getType().getSimpleName() + " " + field.getName()
                        + ".\nParts that keep their values need as much memory as the whole column.");
            }
        }
        return part;
    }
}
