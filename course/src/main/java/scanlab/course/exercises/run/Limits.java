package scanlab.course.exercises.run;

import java.time.Duration;

/**
 * When a check gives up. Processor time is what stops an endless loop, so a busy machine does not fail right code.
 *
 * @param clock stops code that waits for ever
 */
public record Limits(Duration processor, Duration clock) {
    public static final Limits STANDARD = new Limits(Duration.ofSeconds(10), Duration.ofSeconds(40));
}
