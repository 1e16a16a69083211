/** Exercises that grade themselves. */
@NullMarked
package scanlab.course.exercises;

import org.jspecify.annotations.NullMarked;
