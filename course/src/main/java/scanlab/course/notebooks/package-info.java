/** Runs the lessons, in Jupyter or without it, and gives their cells ways to show tables, plans and charts. */
@NullMarked
package scanlab.course.notebooks;

import org.jspecify.annotations.NullMarked;
