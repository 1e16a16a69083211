/** One check for each exercise. They work out the right answer in the plainest way, and know the usual wrong ones. */
@NullMarked
package scanlab.course.exercises.checks;

import org.jspecify.annotations.NullMarked;
