/** What a check is written with: the student's code, seeded data, and a way to say what is wrong. */
@NullMarked
package scanlab.course.exercises.kit;

import org.jspecify.annotations.NullMarked;
