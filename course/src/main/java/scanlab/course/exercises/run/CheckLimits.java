package scanlab.course.exercises.run;

import java.time.Duration;

/**
 * When a check gives up. Processor time is what stops an endless loop, so a busy machine does not fail right code.
 *
 * @param clock stops code that waits for ever
 */
public record CheckLimits(Duration processor, Duration clock) {
    public static final CheckLimits STANDARD = new CheckLimits(Duration.ofSeconds(10), Duration.ofSeconds(40));
}
