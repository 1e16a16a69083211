/** The process in which Spark's driver runs. The {@code spark} contender starts it, and the two share only JDK classes. */
@NullMarked
package scanlab.spark;

import org.jspecify.annotations.NullMarked;
