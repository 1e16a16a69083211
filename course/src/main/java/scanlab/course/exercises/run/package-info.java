/** Compiles a student's file, and runs its check in a JVM of its own. This limits accidents, and is no sandbox. */
@NullMarked
package scanlab.course.exercises.run;

import org.jspecify.annotations.NullMarked;
